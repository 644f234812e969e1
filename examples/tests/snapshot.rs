//! A parser whose accepted behaviour is an insta snapshot, `snapshots/texting_robots.snap`.

use robots_conformance::{Adapter, Suite};
use texting_robots::Robot;

fn main() {
    let allows = |robots: &[u8], agent: &str, url: &str| Robot::new(agent, robots).map(|robot| robot.allowed(url));
    Suite::new(Adapter::from_fn("texting_robots", allows)).snapshot().run();
}
