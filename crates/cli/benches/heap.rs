//! Measures the heap that a parsed file holds. It is apart from `speed`, since counting allocations
//! would slow the peers, which make more of them.

mod workload;

use workload::{CONTENDERS, SIZES, header};

#[global_allocator]
static ALLOCATOR: cap::Cap<std::alloc::System> = cap::Cap::new(std::alloc::System, usize::MAX);

fn main() {
    let sites = workload::sites();
    let mut table = header(&["Files", ">Checks"], &[">Ours / leanest"]);
    for (class, (name, _)) in SIZES.iter().enumerate() {
        let sites: Vec<_> = sites.iter().filter(|site| site.size_class() == class).collect();
        for checks in [1, 100].into_iter().filter(|_| !sites.is_empty()) {
            let held = CONTENDERS.map(|(_, run)| {
                let mut total = 0;
                for site in &sites {
                    let before = ALLOCATOR.allocated();
                    run(site, &site.paths[..checks], &mut || total += ALLOCATOR.allocated().saturating_sub(before));
                }
                total / sites.len()
            });
            let ratio = held[0] as f64 / held[1..].iter().copied().min().unwrap_or(1) as f64;
            table.row(
                [(*name).to_owned(), checks.to_string()]
                    .into_iter()
                    .chain(held.map(|bytes| bytes.to_string()))
                    .chain([format!("{ratio:.2}")]),
            );
        }
    }
    println!("Mean bytes of heap held by a parsed file, not counting the file itself\n{}", table.text());
}
