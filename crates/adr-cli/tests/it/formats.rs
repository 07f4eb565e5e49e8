//! What a release stored opens whole in this one.

use crate::sandbox::Sandbox;

#[test]
fn the_files_of_version_1_open() {
    let project = Sandbox::copy_of("formats/1");
    std::fs::rename(project.path("state"), project.path(".adr-state")).unwrap();
    assert_eq!(
        project.json("config")["settings"]["statusWords"]["proposed"][0],
        "parked"
    );
    assert_eq!(
        project.json("warnings")["warnings"][0]["judgement"],
        "right"
    );
    assert_eq!(
        project.json("compaction status cp-41607bbcb258b2c8")["receipt"]["choice"],
        "publish"
    );
    project
        .adr("compaction batches cp-045d490390b78486")
        .says(0, "Money is whole cents.");
    // The journal was cut after its first file, which is the one change that CURRENT has not seen.
    assert_eq!(
        project.json("compaction")["changes"],
        serde_json::json!(["docs/adr/0001-record-decisions.md was edited"])
    );
    assert_eq!(project.json("recover")["outcome"], "finished");
    assert!(
        project
            .read("docs/adr/0003-store-money-as-cents.md")
            .contains("Amended by")
    );
}
