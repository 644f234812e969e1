# Adapter protocol 1 for WWW::RobotRules, the parser in LWP::RobotUA.
use strict;
use warnings;

use IO::Handle;
use JSON::PP;
use MIME::Base64 qw(decode_base64);
use Time::HiRes qw(time);
use URI;
use WWW::RobotRules;

my %HELLO = (
    protocol => 1,
    name     => 'WWW::RobotRules',
    version  => WWW::RobotRules->VERSION,
    supports => [],
    notes    => ['It sets out to follow the standard of 1994, which has no Allow and no wildcards.'],
);

sub check {
    my ($request) = @_;
    my $robots = decode_base64($request->{robots});

    # The file is bytes, so the agent and URLs must be too, or the two sides escape differently.
    utf8::encode(my $agent = $request->{agent});
    my $rules = WWW::RobotRules->new($agent);

    my ($loaded, @allowed) = ('');
    for my $text (@{ $request->{urls} }) {
        utf8::encode(my $url = $text);

        # Rules hold only for the origin that the file came from.
        my $address = URI->new_abs('/robots.txt', $url)->as_string;
        $rules->parse($address, $robots) if $address ne $loaded;
        $loaded = $address;
        push @allowed, $rules->allowed($url) ? JSON::PP::true : JSON::PP::false;
    }
    return { allowed => \@allowed };
}

sub timed {
    my ($request) = @_;
    my $answers = check($request);
    return $answers if !$request->{repeat};
    my $started = time;
    check($request) for 1 .. $request->{repeat};
    return { %$answers, seconds => time - $started };
}

sub answer {
    my ($request) = @_;
    return { unsupported => "no operation $request->{op}" } if $request->{op} ne 'check';
    return eval { timed($request) } // { crashed => (ref $@ || 'die') . ': ' . $@ =~ s/\s+\z//r };
}

my $json = JSON::PP->new->utf8->canonical;
binmode $_ for *STDIN, *STDOUT;
STDOUT->autoflush(1);
select STDERR;    # A stray print must not pass for a reply.

print STDOUT $json->encode(\%HELLO), "\n";
while (my $line = <STDIN>) {
    print STDOUT $json->encode(answer($json->decode($line))), "\n";
}
