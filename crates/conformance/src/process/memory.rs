//! Measures the memory of a process and its descendants: behind a wrapper such as `npm run`, the
//! parser is a grandchild.

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

/// Listing every process is dear, so most readings cover only the family that is known.
const READINGS_PER_SEARCH: usize = 10;

#[derive(Default)]
pub(super) struct Gauge {
    system: Option<System>,
    family: Vec<Pid>,
    readings: usize,
}

impl Gauge {
    /// It is 0 where the platform does not tell.
    pub fn resident_bytes(&mut self, root: u32) -> u64 {
        if self.system.is_none() {
            (self.system, self.family) = (System::new().ok(), vec![Pid::from_u32(root)]);
        }
        let Some(system) = &mut self.system else { return 0 };
        let wanted = ProcessRefreshKind::nothing().without_tasks().with_memory();
        self.readings += 1;
        if self.readings.is_multiple_of(READINGS_PER_SEARCH) {
            system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
            // Bounded, as reused ids can make a loop.
            let lineage = |pid: Pid| std::iter::successors(Some(pid), |pid| system.process(*pid)?.parent()).take(64);
            self.family = system
                .processes()
                .keys()
                .copied()
                .filter(|&pid| lineage(pid).any(|elder| elder.as_u32() == root))
                .collect();
        } else {
            system.refresh_processes_specifics(ProcessesToUpdate::Some(&self.family), true, wanted);
        }
        self.family.iter().filter_map(|pid| system.process(*pid)).map(sysinfo::Process::memory).sum()
    }
}
