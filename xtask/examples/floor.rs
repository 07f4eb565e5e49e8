//! The floor of the benchmark: reads every file of a folder on two threads, and does nothing with it.

fn main() -> std::io::Result<()> {
    let folder = std::env::args_os().nth(1).unwrap_or_default();
    let files = std::fs::read_dir(folder)?
        .map(|entry| Ok(entry?.path()))
        .collect::<std::io::Result<Vec<_>>>()?;
    let read = |files: &[std::path::PathBuf]| {
        files
            .iter()
            .try_for_each(|file| std::fs::read(file).map(drop))
    };
    let (first, second) = files.split_at(files.len() / 2);
    std::thread::scope(|scope| {
        let other = scope.spawn(|| read(first));
        read(second).and(other.join().expect("reading does not panic"))
    })
}
