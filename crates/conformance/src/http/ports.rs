//! Hands out loopback ports in turn. The system would pick them at random, so a port would soon come
//! again, with another file, to a client that has rightly cached the first.

use std::hash::{BuildHasher, RandomState};
use std::io;
use std::net::{Ipv4Addr, TcpListener};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicUsize, Ordering};

/// Above the ports that browsers block, and below those that systems give to clients.
const FIRST: usize = 11_000;
const COUNT: usize = 21_000;

static TAKEN: AtomicUsize = AtomicUsize::new(0);
/// Keeps runs that start together out of each other's way.
static START: LazyLock<usize> = LazyLock::new(|| RandomState::new().hash_one(0) as usize % COUNT);

pub(super) fn listen() -> io::Result<TcpListener> {
    let mut refusal = io::ErrorKind::AddrInUse.into();
    for _ in 0..COUNT {
        let port = FIRST + (*START + TAKEN.fetch_add(1, Ordering::Relaxed)) % COUNT;
        match TcpListener::bind((Ipv4Addr::LOCALHOST, port as u16)) {
            Err(error) if matches!(error.kind(), io::ErrorKind::AddrInUse | io::ErrorKind::PermissionDenied) => {
                refusal = error
            }
            bound => return bound,
        }
    }
    Err(refusal)
}

/// How often the ports have run out. None comes twice while this stays the same.
pub(crate) fn lap() -> usize {
    TAKEN.load(Ordering::Relaxed) / COUNT
}
