# Where each fault of reports/faults/ was reported to its parser's maintainers. Edit this by hand, then run
# scripts/accept. A parser or a fault that is not in those pages fails the tests.
#
# PARSER:
#   FAULT-ID: https://...
{}
