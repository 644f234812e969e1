//! The processes as `sysinfo` shows them. It does not tell one that waits for a CPU from one that
//! sleeps, so a process counts as awake if it has worked since the last reading.

use super::{Ancestry, Sample};
use std::time::Duration;
use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessStatus, ProcessesToUpdate, System, UpdateKind};

/// The time between readings, which are dear here.
pub const TICK: Duration = Duration::from_millis(50);

#[derive(Default)]
pub struct ProcessTable(System);

impl ProcessTable {
    fn fresh(&mut self, pid: u32, wanted: ProcessRefreshKind) -> Option<&Process> {
        let pid = Pid::from_u32(pid);
        self.0.refresh_processes_specifics(ProcessesToUpdate::Some(&[pid]), true, wanted);
        self.0.process(pid)
    }

    /// Each id, with a number that changes when the id is reused.
    pub fn list(&mut self) -> Vec<(u32, u64)> {
        self.0.refresh_processes_specifics(ProcessesToUpdate::All, true, ProcessRefreshKind::nothing());
        self.0.processes().iter().map(|(pid, process)| (pid.as_u32(), process.start_time())).collect()
    }

    /// As of the last listing.
    pub fn origin(&mut self, pid: u32) -> Option<Ancestry> {
        if self.0.processes().is_empty() {
            self.list();
        }
        let process = self.0.process(Pid::from_u32(pid))?;
        Some(Ancestry { parent: process.parent().map_or(0, Pid::as_u32), born: process.start_time() })
    }

    pub fn has_variable(&mut self, pid: u32, variable: &str) -> Option<bool> {
        let process = self.fresh(pid, ProcessRefreshKind::nothing().with_environ(UpdateKind::Always))?;
        Some(process.environ().iter().any(|one| one == variable))
    }

    pub fn read(&mut self, pid: u32, last: &Sample) -> Option<Sample> {
        let process = self.fresh(pid, ProcessRefreshKind::nothing().with_cpu().with_memory())?;
        let cpu = Duration::from_millis(process.accumulated_cpu_time());
        let is_awake = process.status() == ProcessStatus::Stop || cpu > last.cpu + TICK / 50;
        Some(Sample { cpu, resident: process.memory(), is_awake, ..Sample::default() })
    }

    pub fn kill(&mut self, pid: u32) {
        let _ = self.0.process(Pid::from_u32(pid)).map(Process::kill);
    }
}
