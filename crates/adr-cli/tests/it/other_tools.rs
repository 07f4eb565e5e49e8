//! The settings files of other tools name the roots.

use crate::sandbox::Sandbox;

const RECORD: &str = "# Choose\n\nStatus: Accepted\n";

/// Discovery would find `docs/adr`, and neither `notes` nor `shop/choices`.
fn roots_with(settings: &[(&str, &str)]) -> String {
    let project = Sandbox::with(settings);
    for path in [
        "docs/adr/0001-a.md",
        "notes/0001-b.md",
        "shop/choices/0001-c.md",
    ] {
        project.write(path, RECORD);
    }
    roots(&project, "status")
}

fn roots(project: &Sandbox, command: &str) -> String {
    let roots: Vec<String> = serde_json::from_value(project.json(command)["roots"].take()).unwrap();
    roots.join(" ")
}

#[test]
fn adr_dir_names_the_root_however_it_was_saved() {
    assert_eq!(roots_with(&[]), "docs/adr");
    for text in [
        "notes",
        "notes\n",
        "./notes/\r\n",
        "\u{feff}notes\n",
        "\n  notes  \n",
    ] {
        assert_eq!(roots_with(&[(".adr-dir", text)]), "notes", "{text:?}");
    }
    assert_eq!(
        roots_with(&[(".adr-dir", "shop\\choices\r\n")]),
        "shop/choices"
    );
}

#[test]
fn adr_dir_marks_the_project_from_a_subfolder() {
    let project = Sandbox::with(&[
        (".adr-dir", "notes\n"),
        ("notes/0001-b.md", RECORD),
        ("src/main.rs", ""),
    ]);
    std::fs::remove_file(project.path(".adr.yaml")).unwrap();
    assert_eq!(roots(&project, "-C src status"), "notes");
}

#[test]
fn log4brains_names_the_roots_of_the_project_and_its_packages() {
    let settings = "\
project:
  name: Bakery
  # adrFolder: ./docs/adr
  adrFolder: ./notes # for everyone
  packages:
    - name: shop
      path: ./shop
      adrFolder: \"./shop/choices\"
";
    assert_eq!(
        roots_with(&[(".log4brains.yml", settings)]),
        "notes shop/choices"
    );
}

#[test]
fn adrs_toml_names_the_root() {
    for text in [
        "adr_dir = \"notes\"\n",
        "# adr_dir = \"shop\"\nmode = \"ng\"\nadr_dir='notes' # moved\r\n",
    ] {
        assert_eq!(roots_with(&[("adrs.toml", text)]), "notes", "{text:?}");
    }
}

#[test]
fn ocp_json_names_a_root_beside_those_of_modules() {
    let project = Sandbox::with(&[
        (".ocp/ocp.json", r#"{ "adrDir": "notes" }"#),
        ("notes/0001-a.md", RECORD),
        ("shop/docs/adr/0001-b.md", RECORD),
        ("meetings/decisions/0001-c.md", RECORD),
    ]);
    assert_eq!(roots(&project, "status"), "notes shop/docs/adr");
}

#[test]
fn a_stale_setting_does_not_hide_the_log() {
    for setting in [
        (".adr-dir", "gone\n"),
        (".adr-dir", "..\n"),
        (".log4brains.yml", "project:\n  adrFolder: ./gone\n"),
        ("adrs.toml", "adr_dir = \"gone\"\n"),
        (".ocp/ocp.json", r#"{ "adrDir": "gone" }"#),
    ] {
        assert_eq!(roots_with(&[setting]), "docs/adr", "{setting:?}");
    }
}

#[test]
fn our_own_settings_and_flag_come_first() {
    let project = Sandbox::with(&[
        (".adr-dir", "notes\n"),
        (".adr.yaml", "roots: [shop/choices]\n"),
        ("notes/0001-a.md", RECORD),
        ("shop/choices/0001-b.md", RECORD),
        ("other/0001-c.md", RECORD),
    ]);
    assert_eq!(roots(&project, "status"), "shop/choices");
    assert_eq!(roots(&project, "--dir other status"), "other");
}
