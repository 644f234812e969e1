//! Serves one site, each origin on a port of its own, and logs the requests.

use super::wire::{Head, location, message};
use super::{OWN_ORIGIN, Site, Stop, ports};
use crate::cases::{NetworkFault, Place, ROBOTS_PATH, Response};
use crate::notation::brief;
use crate::{Error, Result};
use bstr::ByteSlice;
use std::collections::BTreeMap;
use std::io::{self, Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

const PATIENCE: Duration = Duration::from_secs(60);
/// Each of the two waits of a slow response.
const PAUSE: Duration = Duration::from_millis(150);
const PLAIN_PAGE: &str = "<!DOCTYPE html>\n<title>Page</title>\n";
const MOST_HITS_SHOWN: usize = 12;

/// One request that a server got.
#[derive(Clone, Debug)]
pub struct Hit {
    /// Its method.
    pub method: String,
    /// What it asked for, as it spelt it.
    pub place: Place,
    /// Its User-Agent header.
    pub user_agent: String,
    /// When it came.
    pub at: Instant,
    /// What it got, in a few words.
    pub got: String,
    /// Whether it is for a page, and came before the robots.txt of its origin had been sent.
    is_early: bool,
    is_answered: bool,
}

/// A running server. Dropping it closes its ports.
pub struct Server(Arc<Shared>);

struct Shared {
    site: Site,
    agent: String,
    stall: Duration,
    addresses: BTreeMap<u32, SocketAddr>,
    /// The ends of connections, which keep the ports that must refuse from anyone who would listen.
    placeholders: Vec<[TcpStream; 2]>,
    log: Mutex<Vec<Hit>>,
    is_over: AtomicBool,
}

impl Server {
    /// Serves `site` to the crawler called `agent`. A response that stalls does so for `stall`.
    pub fn start(site: Site, agent: &str, stall: Duration) -> Result<Server> {
        Server::listen(site, agent, stall).map_err(|error| Error::Setup(format!("cannot listen on loopback: {error}")))
    }

    fn listen(site: Site, agent: &str, stall: Duration) -> io::Result<Server> {
        let (mut addresses, mut listeners, mut placeholders) = (BTreeMap::new(), Vec::new(), Vec::new());
        let origins = site.stops.iter().map(|stop| (stop.place.origin, stop.response.fault));
        for (origin, fault) in origins.chain([(0, None)]) {
            if addresses.contains_key(&origin) {
                continue;
            }
            let listener = ports::listen()?;
            let mut address = listener.local_addr()?;
            if fault == Some(NetworkFault::Refused) {
                let client = TcpStream::connect(address)?;
                address = client.local_addr()?;
                placeholders.push([client, listener.accept()?.0]);
            } else {
                listeners.push((origin, listener));
            }
            addresses.insert(origin, address);
        }
        let (agent, log, is_over) = (agent.to_lowercase(), Mutex::default(), AtomicBool::default());
        let server = Server(Arc::new(Shared { site, agent, stall, addresses, placeholders, log, is_over }));
        for (origin, listener) in listeners {
            let shared = Arc::clone(&server.0);
            spawn(move || shared.accept(origin, &listener))?;
        }
        Ok(server)
    }

    /// The URL of a place on one of the site's origins.
    pub fn url(&self, place: &Place) -> String {
        format!("http://{}{}", self.0.addresses[&place.origin], place.target)
    }

    /// The requests so far.
    pub fn log(&self) -> MutexGuard<'_, Vec<Hit>> {
        self.0.log()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.0.is_over.store(true, Ordering::SeqCst);
        let is_held = |address| self.0.placeholders.iter().any(|[client, _]| client.local_addr().ok() == Some(address));
        // Wakes each listener, so that it sees the flag.
        self.0
            .addresses
            .values()
            .filter(|&&address| !is_held(address))
            .for_each(|address| drop(TcpStream::connect(address)));
    }
}

fn spawn(work: impl FnOnce() + Send + 'static) -> io::Result<()> {
    thread::Builder::new().stack_size(1 << 20).spawn(work).map(drop)
}

impl Shared {
    fn log(&self) -> MutexGuard<'_, Vec<Hit>> {
        self.log.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn accept(self: Arc<Self>, origin: u32, listener: &TcpListener) {
        for stream in listener.incoming().take_while(|_| !self.is_over.load(Ordering::SeqCst)).flatten() {
            let shared = Arc::clone(&self);
            // A client that hangs up, or gets no thread, shows in the log by what is missing.
            let _ = spawn(move || drop(shared.respond(origin, stream)));
        }
    }

    fn respond(&self, origin: u32, mut stream: TcpStream) -> io::Result<()> {
        stream.set_read_timeout(Some(PATIENCE))?;
        stream.set_write_timeout(Some(PATIENCE))?;
        let request = Head::read(&stream)?;
        let place = Place { origin, target: request.target.clone() };
        let (stop, got) = self.choose(&place, &request);
        let (index, is_retry) = {
            let mut log = self.log();
            let is_file = |place: &Place| place.origin == origin && place.target == ROBOTS_PATH;
            let is_on_the_way =
                is_file(&place) || self.site.stops.iter().any(|stop| stop.next.as_ref() == Some(&place));
            let is_early = !is_on_the_way && !log.iter().any(|hit| is_file(&hit.place) && hit.is_answered);
            let is_retry = log.iter().any(|hit| hit.place == place);
            let (method, user_agent) = (request.method.clone(), request.header("user-agent").to_owned());
            log.push(Hit { method, place, user_agent, at: Instant::now(), got, is_early, is_answered: false });
            (log.len() - 1, is_retry)
        };
        let response = &stop.response;
        if matches!(response.fault, Some(NetworkFault::Reset | NetworkFault::Stall)) {
            self.log()[index].is_answered = true;
            // A client that retries would wait many times over.
            thread::sleep(if response.fault == Some(NetworkFault::Stall) && !is_retry {
                self.stall
            } else {
                Duration::ZERO
            });
            return Ok(());
        }
        stream.read_exact(&mut [0])?;
        let target =
            |next: &Place| location(response.location, &stop.place, next, &self.addresses[&next.origin].to_string());
        let body = stop.body.replace(OWN_ORIGIN, format!("http://{}", self.addresses[&origin]));
        let [mut unsent, body] = message(&stop, body, stop.next.as_ref().map(target), &request)?;
        let (first_half, second_half) = body.split_at(body.len() / 2);
        unsent.extend(first_half);
        if response.slow {
            thread::sleep(PAUSE);
            stream.write_all(&std::mem::take(&mut unsent))?;
            thread::sleep(PAUSE);
        }
        unsent.extend(second_half);
        self.log()[index].is_answered = true;
        stream.write_all(&unsent)
    }

    /// The response to a request, and what the log says of it.
    fn choose(&self, place: &Place, request: &Head) -> (Stop, String) {
        let stop = self.site.stops.iter().find(|stop| stop.place == *place).cloned().unwrap_or_else(|| {
            let is_file = place.target == ROBOTS_PATH;
            if is_file { Stop::file(Vec::new()) } else { Stop::page("", Vec::new(), PLAIN_PAGE.into()) }
        });
        let (host, user_agent) = (request.header("host"), request.header("user-agent"));
        let is_elsewhere = |(_, port): (_, &str)| port.parse() != Ok(self.addresses[&place.origin].port());
        let (status, why) = if !["GET", "HEAD"].contains(&request.method.as_str()) {
            (405, "the method is neither GET nor HEAD".to_owned())
        } else if host.rsplit_once(':').is_some_and(is_elsewhere) {
            (421, "its Host header names another origin".to_owned())
        } else if stop.response.needs_token && !user_agent.to_lowercase().contains(&self.agent) {
            (403, format!("the token is not in `User-Agent: {}`", brief(user_agent, 100)))
        } else {
            let got = stop.response.status.map(|status| status.to_string());
            let got: Vec<_> = got.into_iter().chain(stop.response.fault.map(|fault| fault.to_string())).collect();
            return (stop, got.join(", "));
        };
        let response = Response { status: Some(status), ..Response::default() };
        (Stop { response, ..Stop::file(Vec::new()) }, format!("{status}, as {why}"))
    }
}

/// A line for each request, safe to print and with no real port.
pub fn describe_hits(hits: &[Hit]) -> Vec<String> {
    let line = |hit: &Hit| {
        let early = if hit.is_early { ", before robots.txt was read" } else { "" };
        format!("{} {} -> {}{early}", brief(&hit.method, 20), brief(&hit.place.to_string(), 120), hit.got)
    };
    let more = hits.len().checked_sub(MOST_HITS_SHOWN + 1).map(|more| format!("and {} more", more + 1));
    let none = hits.is_empty().then(|| "none".to_owned());
    hits.iter().take(MOST_HITS_SHOWN).map(line).chain(more).chain(none).collect()
}
