//! Plays a fetching scenario on free loopback ports. Responses are written out here, since
//! some must break HTTP in ways that no server library allows.

use crate::cases::{NetworkFault, Redirect, Response};
use flate2::{Compression, write::GzEncoder};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, SocketAddr, TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

const MAX_REQUEST_BYTES: u64 = 64 << 10;
const PATIENCE: Duration = Duration::from_secs(10);

/// A response and where it is served. Serving by place, not in turn, gives a client that retries
/// the same answer.
struct Stop {
    address: SocketAddr,
    path: String,
    response: Response,
}

/// A running server. Dropping it closes its ports.
pub struct Server {
    stops: Arc<[Stop]>,
    is_over: Arc<AtomicBool>,
}

impl Server {
    /// Serves the first of `responses` at `/robots.txt`, and each other where the one before leads.
    pub fn start(responses: &[Response]) -> io::Result<Server> {
        let mut listeners: Vec<TcpListener> = Vec::new();
        let mut stops = Vec::new();
        for (index, response) in responses.iter().enumerate() {
            if index == 0 || responses[index - 1].redirect == Some(Redirect::OtherAuthority) {
                listeners.push(TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?);
            }
            let path = if index == 0 { "/robots.txt".into() } else { format!("/moved/{index}/robots.txt") };
            stops.push(Stop {
                address: listeners[listeners.len() - 1].local_addr()?,
                path,
                response: response.clone(),
            });
        }
        let server = Server { stops: stops.into(), is_over: Arc::default() };
        for listener in listeners {
            let (stops, is_over) = (Arc::clone(&server.stops), Arc::clone(&server.is_over));
            thread::spawn(move || {
                for stream in listener.incoming().take_while(|_| !is_over.load(Ordering::SeqCst)).flatten() {
                    let stops = Arc::clone(&stops);
                    thread::spawn(move || respond(stream, &stops));
                }
            });
        }
        Ok(server)
    }

    /// The URL of `path` on the first port.
    pub fn url(&self, path: &str) -> String {
        format!("http://{}{path}", self.stops[0].address)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.is_over.store(true, Ordering::SeqCst);
        let mut addresses: Vec<_> = self.stops.iter().map(|stop| stop.address).collect();
        addresses.dedup();
        // Wakes each listener, so that it sees the flag.
        addresses.iter().for_each(|address| drop(TcpStream::connect(address)));
    }
}

fn respond(mut stream: TcpStream, stops: &[Stop]) -> io::Result<()> {
    stream.set_read_timeout(Some(PATIENCE))?;
    stream.set_write_timeout(Some(PATIENCE))?;
    let address = stream.local_addr()?;
    let mut head = Vec::new();
    // One byte at a time, and the last line feed only peeked at: closing with input unread is what
    // sends a reset.
    let mut reader = BufReader::with_capacity(1, (&stream).take(MAX_REQUEST_BYTES));
    while !head.ends_with(b"\n\r") {
        let Some(&byte) = reader.fill_buf()?.first() else { return Ok(()) };
        head.push(byte);
        reader.consume(1);
    }
    stream.peek(&mut [0])?;
    head.push(b'\n');
    let mut headers = [httparse::EMPTY_HEADER; 100];
    let mut request = httparse::Request::new(&mut headers);
    request.parse(&head).map_err(io::Error::other)?;
    let index = stops.iter().position(|stop| stop.address == address && Some(stop.path.as_str()) == request.path);
    if index.is_some_and(|index| stops[index].response.fault == Some(NetworkFault::Reset)) {
        return Ok(());
    }
    stream.read_exact(&mut [0])?;
    let accepts_gzip = |header: &httparse::Header<'_>| {
        header.name.eq_ignore_ascii_case("accept-encoding") && String::from_utf8_lossy(header.value).contains("gzip")
    };
    match index {
        Some(index) => stream.write_all(&message(stops, index, request.headers.iter().any(accepts_gzip))?),
        None => stream.write_all(b"HTTP/1.1 404 Not Found\r\nContent-Length: 0\r\nConnection: close\r\n\r\n"),
    }
}

fn message(stops: &[Stop], index: usize, accepts_gzip: bool) -> io::Result<Vec<u8>> {
    let response = &stops[index].response;
    let mut out = Vec::new();
    write!(out, "HTTP/1.1 {} Scenario\r\nConnection: close\r\n", response.status.unwrap_or(200))?;
    write!(out, "Content-Type: {}\r\n", response.content_type.as_deref().unwrap_or("text/plain"))?;
    if let Some(redirect) = response.redirect {
        let target = &stops[if redirect == Redirect::Start { 0 } else { index + 1 }];
        write!(out, "Location: http://{}{}\r\n", target.address, target.path)?;
    }
    let mut body = response.body.bytes();
    if response.gzip && accepts_gzip {
        let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
        encoder.write_all(&body)?;
        body = encoder.finish()?;
        write!(out, "Content-Encoding: gzip\r\n")?;
    }
    let missing = if response.fault == Some(NetworkFault::CutShort) { 100 } else { 0 };
    write!(out, "Content-Length: {}\r\n\r\n", body.len() + missing)?;
    out.extend(body);
    Ok(out)
}
