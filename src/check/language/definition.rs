//! Where a text defines the puzzles' functions.

use std::collections::HashSet;

use itertools::Itertools;

use super::syntax::{Syntax, is_in_word, words};
use crate::notation::puzzle_of_function;
use crate::solver::Puzzle;

/// Words after which a function's name is a call.
const BEFORE_A_CALL: &[&str] =
    &["assert", "await", "if", "in", "new", "not", "print", "return", "typeof", "while"];
/// Words that open a block with methods in it.
const TYPES: &[&str] = &["class", "struct", "impl", "enum", "interface", "record"];
/// Parts of a dotted name that stand for no class.
const NO_OWNERS: &[&str] = &["module", "exports", "prototype", "window", "global", "globalThis"];
/// Looking for a name's block takes a pass over the text, so junk could otherwise take hours.
const MOST_MENTIONS: usize = 2000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::check) struct Definition {
    pub puzzle: Puzzle,
    /// As the file spells it.
    pub name: String,
    /// The class that it is a method of.
    pub owner: Option<String>,
    pub line: usize,
    pub form: Form,
}

/// How much of a function stands at a name, the least first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::check) enum Form {
    /// The name only occurs there, as it does in a test that imports it.
    Mention,
    /// It is declared, and has no body.
    Prototype,
    /// It takes or returns nothing, as a test does, or it is another name for something.
    Unlike,
    Whole,
}

impl Form {
    /// For a name that is defined between these two texts.
    fn between(before: &str, after: &str) -> Self {
        let Some(parameters) = after.strip_prefix('(') else {
            let line = after.lines().next().unwrap_or_default();
            let is_function = ["=>", "function", "lambda"].iter().any(|sign| line.contains(sign));
            return if is_function { Self::Whole } else { Self::Unlike };
        };
        let (parameters, rest) = parameters.split_once(')').unwrap_or_default();
        if rest.trim_start().starts_with(';') {
            Self::Prototype
        } else if parameters.trim().is_empty() || before.trim_end().ends_with("void") {
            Self::Unlike
        } else {
            Self::Whole
        }
    }
}

impl Definition {
    pub fn full_name(&self, member: &str) -> String {
        let owner = self.owner.as_ref().map(|owner| format!("{owner}{member}"));
        owner.unwrap_or_default() + &self.name
    }
}

/// The functions at the top level or in a class, in order. A name that starts with an underscore
/// is a helper's. Where there is none, the first mention of each name stands for a bare function:
/// it may be imported, or made in a way that only running the file shows.
pub(in crate::check) fn definitions(syntax: &Syntax, text: &str) -> Vec<Definition> {
    let code = syntax.code_of(text);
    let (mut defined, mut mentioned) = (Vec::new(), Vec::<Definition>::new());
    let names = words(&code).filter(|(_, word)| !word.starts_with('_'));
    let mentions = names.filter_map(|(at, name)| Some((at, name, puzzle_of_function(name)?)));
    for (at, name, puzzle) in mentions.take(MOST_MENTIONS) {
        let (before, after) = (&code[..at], code[at + name.len()..].trim_start());
        let line = before.matches('\n').count() + 1;
        let form = Form::between(before, after);
        let bare = Definition { puzzle, name: name.to_owned(), owner: None, line, form };
        let (lead, path) = split_path(before);
        let qualifier = words(path).map(|word| word.1).find(|word| !NO_OWNERS.contains(word));
        let is_import = |value: &str| value.trim_start().starts_with("require(");
        let is_assigned =
            after.strip_prefix('=').is_some_and(|it| !it.starts_with('=') && !is_import(it));
        let is_declared = !path.contains('.') && after.starts_with(['(', '<', ':']);
        match block(syntax, before) {
            Block::Type(owner) if is_assigned || is_declared => {
                defined.push(Definition { owner: Some(owner.to_owned()), ..bare });
            }
            Block::Top if is_assigned || (is_declared && ends_in_type_or_keyword(lead)) => {
                defined.push(Definition { owner: qualifier.map(str::to_owned), ..bare });
            }
            _ if mentioned.iter().any(|known| known.puzzle == puzzle) => {}
            Block::Top | Block::Type(_) | Block::Other => {
                mentioned.push(Definition { form: Form::Mention, ..bare });
            }
        }
    }
    if defined.is_empty() { mentioned } else { defined }
}

/// The names in the headers of these classes, among which are the classes that they extend.
pub(in crate::check) fn bases(syntax: &Syntax, text: &str, classes: &[&str]) -> HashSet<String> {
    let code = syntax.code_of(text);
    let headers = code.split(['\n', '{']).filter_map(|line| {
        let mut names = words(line).map(|word| word.1).skip_while(|word| !TYPES.contains(word));
        classes.contains(&names.nth(1)?).then_some(names)
    });
    headers.flatten().map(str::to_owned).collect()
}

/// The names of all functions at the top level or in a class.
pub(in crate::check) fn function_names(syntax: &Syntax, text: &str) -> Vec<String> {
    let code = syntax.code_of(text);
    let is_function = |&(at, name): &(usize, &str)| {
        let (before, after) = (&code[..at], code[at + name.len()..].trim_start());
        let value =
            after.strip_prefix('=').and_then(|rest| rest.lines().next()).unwrap_or_default();
        let is_declared = after.starts_with('(') && ends_in_type_or_keyword(before);
        let is_assigned = value.contains("=>") || value.trim_start().starts_with("function");
        (is_declared || is_assigned) && !matches!(block(syntax, before), Block::Other)
    };
    let names = words(&code).take(MOST_MENTIONS).filter(is_function);
    names.map(|(_, name)| name.to_owned()).unique().collect()
}

fn block<'a>(syntax: &Syntax, before: &'a str) -> Block<'a> {
    if syntax.is_indented { indented_block(before) } else { braced_block(before) }
}

/// What lies directly around a name.
enum Block<'a> {
    Top,
    Type(&'a str),
    /// A function's body, or anything else.
    Other,
}

/// The nearest `class` or `def` with less indentation. An `if` or a `try` is looked through.
fn indented_block(before: &str) -> Block<'_> {
    let indent = |line: &str| line.len() - line.trim_start().len();
    let mut lines = before.rsplit('\n');
    let mut depth = lines.next().map_or(0, indent);
    // A line that starts with a bracket ends a header of several lines.
    for line in lines.filter(|line| line.trim_start().starts_with(is_in_word)) {
        if indent(line) < depth {
            depth = indent(line);
            let mut header = words(line).map(|word| word.1);
            match (header.next(), header.next()) {
                (Some("class"), Some(name)) => return Block::Type(name),
                (Some("def" | "async"), _) => return Block::Other,
                _ => {}
            }
        }
    }
    Block::Top
}

fn braced_block(before: &str) -> Block<'_> {
    let mut depth = 0_usize;
    let opening = before.rfind(|glyph| {
        let opens = glyph == '{' && depth == 0;
        depth = (depth + usize::from(glyph == '}')).saturating_sub(usize::from(glyph == '{'));
        opens
    });
    let Some(opening) = opening else { return Block::Top };
    let header = before[..opening].rsplit([';', '{', '}']).next().unwrap_or_default().trim_end();
    // `Solution = {` and `Solution = class {` name their block too.
    let is_assigned = header.trim_end_matches("class").trim_end().ends_with('=');
    // Attributes and statements without a semicolon may come before the type's keyword.
    let declaration = words(header).filter(|word| TYPES.contains(&word.1)).last();
    let name = match declaration.map(|(at, keyword)| (keyword, &header[at..])) {
        _ if is_assigned => words(header).filter(|word| word.1 != "class").last(),
        Some((_, rest)) if rest.contains('(') => None,
        Some(("impl", rest)) => words(rest).last(),
        Some((_, rest)) => words(rest).nth(1),
        None => None,
    };
    let owner = name.map(|word| word.1).filter(|name| !NO_OWNERS.contains(name));
    owner.map_or(Block::Other, Block::Type)
}

/// Splits off what qualifies the name that follows, such as `Solution::` or `module.exports.`.
fn split_path(before: &str) -> (&str, &str) {
    let is_qualified = before.ends_with('.') || before.ends_with("::");
    let lead = before
        .trim_end_matches(|glyph| is_qualified && (is_in_word(glyph) || ".:".contains(glyph)));
    before.split_at(lead.len())
}

/// Whether the line so far ends as `def`, `function`, `int` and `vector<int>&` do.
fn ends_in_type_or_keyword(lead: &str) -> bool {
    let lead = lead.trim_end_matches([' ', '\t']);
    let last_word = &lead[lead.trim_end_matches(is_in_word).len()..];
    let ends_in_type = lead.ends_with(['>', '&', '*', ']']) && !lead.ends_with("=>");
    ends_in_type || !(last_word.is_empty() || BEFORE_A_CALL.contains(&last_word))
}
