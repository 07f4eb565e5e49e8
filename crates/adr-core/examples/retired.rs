//! Prints each retired decision of a project, and what stands in its place.
//!
//! `cargo run --example retired -- testdata/demo`
#![expect(clippy::print_stdout, reason = "an example reports to the terminal")]

fn main() -> Result<(), adr_core::Error> {
    let folder = std::env::args().nth(1).unwrap_or_else(|| ".".into());
    let log = adr_core::Project::open(folder)?.load()?;
    for record in log
        .records()
        .filter(|record| record.effective().is_retired())
    {
        println!(
            "{} is {}: {}",
            record.id(),
            record.effective(),
            record.reason()
        );
        for successor in record.final_successors() {
            println!("  read {} instead", successor.path());
        }
    }
    Ok(())
}
