//! Putting into words what a runtime or a sanitizer prints as it ends a process.

pub(super) const BAD_INDEX: &str = "an index is out of range";
const OUT_OF_RANGE: Option<&str> = Some(BAD_INDEX);
const EMPTY: Option<&str> = Some("an item was taken from an empty container");
const TOO_DEEP: Option<&str> = Some("the recursion went too deep");

/// Text that tells the cause, the most telling first, with our words for it. Where we have none,
/// the rest of its line is plain enough.
const CAUSES: &[(&str, Option<&str>)] = &[
    ("__n < this->size()", OUT_OF_RANGE),
    ("__n < size()", OUT_OF_RANGE),
    ("__pos <= size()", OUT_OF_RANGE),
    ("std::out_of_range", OUT_OF_RANGE),
    ("-buffer-overflow", OUT_OF_RANGE),
    ("-buffer-underflow", OUT_OF_RANGE),
    ("!this->empty()", EMPTY),
    ("!empty()", EMPTY),
    ("AddressSanitizer: stack-overflow", TOO_DEEP),
    ("error: stack overflow", TOO_DEEP),
    ("-use-after-", Some("memory was used after its life had ended")),
    ("heap out of memory", Some("it ran out of memory")),
    ("runtime error: ", None),
    ("panic: ", None),
    ("fatal error: ", None),
    ("what():  ", None),
    // A confined program cannot signal itself, so `abort` ends it with a bad access.
    ("Assertion `", Some("an assertion failed")),
    ("terminate called", Some("an exception was not caught")),
    ("abort.c:", Some("it called abort")),
    (" in abort ", Some("it called abort")),
    ("SEGV on ", Some("a bad memory access, or too deep a recursion")),
    ("FPE on ", Some("a division by zero")),
    ("ABRT on ", Some("an assertion failed, or an exception was not caught")),
    ("ERROR: AddressSanitizer: ", None),
];

/// Lines that come before the cause in such a report.
const BANNERS: &[&str] = &[
    "=========================================",
    "AddressSanitizer:DEADLYSIGNAL",
    "runtime: goroutine stack",
    "fatal error: ",
    "Assertion failed",
    "terminate called",
    ": Assertion `",
    "has overflowed its stack",
    "<--- Last few GCs",
];

/// Splits a dead process's output into what the solution printed and the cause of death, with its
/// first line in `file`. `None` if the output tells no cause. A runtime may start its report with
/// one of `paths`.
pub(super) fn explain<'a>(
    output: &'a str,
    file: &str,
    paths: &[&str],
) -> Option<(&'a str, String)> {
    let cause = CAUSES.iter().find_map(|&(sign, words)| {
        let rest = output.split_once(sign)?.1;
        words.or_else(|| rest.lines().next())
    })?;
    let signs = CAUSES.iter().map(|cause| &cause.0).chain(BANNERS);
    let first_sign = signs.filter_map(|sign| output.find(sign)).min()?;
    let starts = [paths, BANNERS].concat();
    let line_start = output[..first_sign].rfind('\n').map_or(0, |at| at + 1);
    // A print without a line end stands on the report's first line.
    let start = starts.iter().filter_map(|start| output[line_start..].find(start)).min();
    let (printed, report) = output.split_at(line_start + start.unwrap_or(0));
    let line = report.split(&format!("{file}:")).skip(1).find_map(|rest| {
        rest.split(|glyph: char| !glyph.is_ascii_digit()).next()?.parse::<usize>().ok()
    });
    let place = line.map(|line| format!(" ({file}:{line})")).unwrap_or_default();
    Some((printed, format!("{cause}{place}")))
}
