//! Reading WARC archives, whole and damaged.

use flate2::{Compression, write::GzEncoder};
use robots_survey::{PassedOver, Shard, Sources};
use std::io::Write;

fn record(kind: &str, block: &[u8]) -> Vec<u8> {
    let head = format!(
        "WARC/1.0\r\nWARC-Type: {kind}\r\nWARC-Target-URI: http://example.com/robots.txt\r\nContent-Length: {}\r\n\r\n",
        block.len()
    );
    [head.as_bytes(), block, b"\r\n\r\n"].concat()
}

fn response(head: &str, body: &[u8]) -> Vec<u8> {
    record("response", &[format!("HTTP/1.1 {head}\r\n\r\n").as_bytes(), body].concat())
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

fn read(files: &[(&str, Vec<u8>)], shard: &str) -> (Vec<String>, PassedOver) {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, bytes)| std::fs::write(folder.path().join(name), bytes).unwrap());
    let mut sources = Sources::open(&[folder.path().into()], shard.parse::<Shard>().unwrap()).unwrap();
    (sources.by_ref().map(|file| String::from_utf8(file.bytes).unwrap()).collect(), sources.passed_over)
}

#[test]
fn only_the_bodies_of_200_responses_are_parsed() {
    let records = [
        record("warcinfo", b"a: b"),
        record("request", b"GET /robots.txt HTTP/1.1\r\n\r\n"),
        response("200 OK", b"plain\r\n\r\nWARC/1.0\r\n"),
        response("404 Not Found", b"missing"),
        response("200 OK\r\nTransfer-Encoding: chunked", b"3\r\nchu\r\n4\r\nnked\r\n0\r\n\r\n"),
        response("200 OK\r\ncontent-encoding: GZIP", &gzip(b"packed")),
        record("response", b"HTTP/2 200\r\n\r\n"),
    ];
    for file in [("a.warc", records.concat()), ("a.WARC.GZ", records.iter().flat_map(|record| gzip(record)).collect())]
    {
        let (bodies, passed_over) = read(&[file], "1/1");
        assert_eq!(bodies, ["plain\r\n\r\nWARC/1.0\r\n", "chunked", "packed", ""]);
        assert_eq!(passed_over, PassedOver { other_records: 2, other_statuses: 1, ..PassedOver::default() });
    }
}

#[test]
fn a_damaged_record_costs_no_other() {
    let good = String::from_utf8(response("200 OK", b"good")).unwrap();
    let lengths = ["Length: 9", "Length: 60", "Length: 99999999999", "Length: x"]
        .map(|length| good.replace("Length: 23", length));
    for damaged in lengths.into_iter().chain([
        "noise\r\n".into(),
        good.replace("WARC-Type:", "no colon"),
        good.replace("HTTP/1.1", "nonsense"),
    ]) {
        let (bodies, passed_over) = read(&[("a.warc", format!("{good}{damaged}{good}{good}").into())], "1/1");
        assert_eq!((bodies.len(), passed_over.damaged_records, passed_over.problems.len()), (3, 1, 0), "{damaged:?}");
    }
}

#[test]
fn a_truncated_or_corrupt_archive_ends_with_a_message_and_the_others_go_on() {
    let (good, next) = (response("200 OK", b"good"), ("b.warc", response("200 OK", b"next")));
    let member = gzip(&good);
    let corrupt = [&member[..20], &[0xFF; 20], &member[40..]].concat();
    for broken in [
        ("a.warc", [&good[..], &good[..good.len() - 8]].concat()),
        ("a.warc.gz", [&member[..], &member[..50]].concat()),
        ("a.warc.gz", [&member[..], &corrupt, &member].concat()),
    ] {
        let (bodies, passed_over) = read(&[broken, next.clone()], "1/1");
        assert_eq!(bodies, ["good", "next"]);
        assert!(passed_over.problems[0].contains("a.warc"), "{passed_over:?}");
    }
}

#[test]
fn a_gzip_bomb_is_refused() {
    let megabyte = gzip(&[0; 1 << 20]);
    let body = response("200 OK\r\nContent-Encoding: gzip", &gzip(&[0; 9 << 20]));
    assert_eq!(read(&[("a.warc", body)], "1/1").1.too_large, 1);
    let archive =
        [gzip(b"WARC/1.0\r\nWARC-Type: response\r\nContent-Length: 99999999999\r\n\r\n"), megabyte.repeat(5000)]
            .concat();
    assert!(read(&[("a.warc.gz", archive)], "1/1").1.problems[0].contains("expands past the limit"));
}

#[test]
fn shards_part_the_files_with_none_lost_or_doubled() {
    let archive =
        |name: &str| (0..40).flat_map(|number| response("200 OK", format!("{name}{number}").as_bytes())).collect();
    let files = [("a.warc", archive("a")), ("b", b"b".into()), ("c", b"c".into()), ("d.warc", archive("d"))];
    for shards in [&["1/2", "2/2"][..], &["0/3", "1/3", "2/3"]] {
        let parts: Vec<_> = shards.iter().map(|shard| read(&files, shard).0).collect();
        let (mut merged, mut whole) = (parts.concat(), read(&files, "1/1").0);
        merged.sort();
        whole.sort();
        assert!(merged == whole && parts.iter().all(|part| !part.is_empty()));
    }
}

#[test]
fn a_misnamed_archive_is_named_and_not_parsed() {
    let good = response("200 OK", b"good");
    for (name, bytes) in [("a.warc.gz.1", gzip(&good)), ("a.warc", gzip(&good)), ("a.txt", good)] {
        let (bodies, passed_over) = read(&[(name, bytes)], "1/1");
        assert!(bodies.is_empty() && passed_over.problems[0].contains(name), "{passed_over:?}");
    }
}
