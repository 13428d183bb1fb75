//! What the pages of HTML have in common. Each needs nothing beside it, and prints on A4 or Letter.

use crate::text::clean;

const STYLE: &str = "
@page { margin: 12mm; }
body { font: 11pt/1.3 system-ui, sans-serif; color: #000; background: #fff; max-width: 186mm; margin: 0 auto; }
@media screen { body { padding: 12mm; } }
header { display: flex; justify-content: space-between; align-items: baseline; margin-bottom: 3mm; break-after: avoid; }
h1 { font-size: 15pt; margin: 0; }
section + section { break-before: page; }
svg { display: block; width: 58mm; max-width: 100%; height: auto; }
p { margin: 0; }";

/// All that comes before a page's sections, with rules of its own after the common style.
pub(crate) fn head(title: &str, own_style: &str) -> String {
    format!(
        "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width\">\n\
         <title>{title}</title>\n<style>{STYLE}{own_style}</style>\n"
    )
}

/// Somebody's text, to stand between tags. It is not for an attribute.
pub(crate) fn escaped(text: &str) -> String {
    clean(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
