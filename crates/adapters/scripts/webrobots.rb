# frozen_string_literal: true

# Adapter protocol 1 for webrobots, the parser in Mechanize.
#
# webrobots does not raise when it cannot parse a file (it allows everything) or fetch one (it
# disallows everything). Those are the verdicts that a crawler acts on, so they are the answer.

require "json"
require "webrobots"
require "webrobots/nokogiri"

HELLO = {
  protocol: 1,
  name: "webrobots",
  version: Webrobots::VERSION,
  supports: %w[crawl-delay sitemaps fetch tags no-headers],
  directives: %w[nofollow noindex],
  notes: ["It refuses a URL that is no URI, so non-ASCII characters are percent-encoded first."]
}.freeze

# Whom to ask about the file as a whole. Nothing is fetched from it.
SITE = "https://example.com/"

def check(request)
  body = request["robots"].unpack1("m") # Binary, like the body from its own HTTP client.

  # WebRobots#crawl_delay gives 0 for "none" too. The handler, which replaces sleeping, is called
  # by allowed? only when there is a delay.
  delay = nil
  on_delay = ->(seconds, _last_checked_at) { delay = seconds.to_f }
  robots = WebRobots.new(request["agent"], http_get: ->(_uri) { body }, crawl_delay: on_delay)
  robots.allowed?(SITE)

  {
    allowed: verdicts(robots, request),
    crawl_delay: delay&.finite? ? delay : nil,
    sitemaps: robots.sitemaps(SITE).map { |url| lossy_utf8(url) }
  }
end

def time(request)
  return {} unless request["repeat"]

  started = Process.clock_gettime(Process::CLOCK_MONOTONIC)
  request["repeat"].times { check(request) }
  { seconds: Process.clock_gettime(Process::CLOCK_MONOTONIC) - started }
end

# webrobots works out the address of robots.txt from each URL, so "robots_url" is not needed.
def fetch(request)
  robots = WebRobots.new(request["agent"], crawl_delay: :ignore)
  { allowed: verdicts(robots, request) }
end

def verdicts(robots, request)
  request["urls"].map do |url|
    robots.allowed?(url.gsub(/[^[:ascii:]]+/) { |run| URI.encode_www_form_component(run) })
  end
end

def tags(request)
  page = Nokogiri::HTML(request["html"].unpack1("m"))
  { directives: HELLO[:directives].select { |name| page.public_send("#{name}?", request["agent"]) } }
end

def answer(request)
  case request["op"]
  when "check" then check(request).merge(time(request))
  when "fetch" then fetch(request)
  when "tags" then tags(request)
  else { unsupported: "no operation #{request["op"]}" }
  end
rescue StandardError, SystemStackError, NoMemoryError => e
  why = "#{e.class}: #{lossy_utf8(e.message)}"
  bad_url?(e) ? { rejected: why } : { crashed: why }
end

# The errors that allowed? documents: a URL that is malformed, relative or not HTTP.
def bad_url?(error)
  error.is_a?(ArgumentError) && (error.cause.is_a?(URI::Error) || error.message.start_with?("non-"))
end

def lossy_utf8(bytes)
  bytes.dup.force_encoding(Encoding::UTF_8).scrub
end

replies = $stdout
replies.sync = true
$stdout = $stderr # A stray print must not pass for a reply.

replies.puts JSON.generate(HELLO)
$stdin.set_encoding(Encoding::UTF_8).each_line do |line|
  replies.puts JSON.generate(answer(JSON.parse(line)))
end
