//! Telling an error that one of our own rules has caused from the learner's.

use std::path::Path;

use super::Source;

const WRITING: &str = "Print it instead, or leave it out";
const REACHING: &str = "A solution may reach no network and no other process, which rules out \
                        multiprocessing. Do the work in the function itself";
const READING: &str = "A solution may read only its own folder, and write only in its temporary \
                       folder. Move what it needs beside it";
const AMONG_OTHERS: &str = "Among other hand-ins, a solution may read only what is its own. Give it \
                            a folder to itself, with that file in it";
const RELATIVE: &str = "A solution runs in a temporary folder, so name that file by its whole path. \
                        Python has its folder in os.path.dirname(__file__), and JavaScript in __dirname";
const TYPESCRIPT: &str = "Only the solution's own TypeScript is compiled. Move that code into it";

impl Source {
    /// The rule behind an error and the way round it, if a rule has caused it. Its `code` is the
    /// system's, Node's or our guard's. Its words alone prove nothing, as the learner may have chosen them.
    pub(in crate::check) fn rule_behind(
        &self,
        code: &str,
        error: &str,
        is_confined: bool,
    ) -> Option<&'static str> {
        match code {
            "IMPORTING" => Some(AMONG_OTHERS),
            "WRITING" => Some(WRITING),
            "REACHING" => Some("Leave that out, and do the work in the function itself"),
            "EACCES" | "EPERM" if is_confined => {
                Some(if error.contains('/') { READING } else { REACHING })
            }
            "ENOENT" | "MODULE_NOT_FOUND" | "ERR_MODULE_NOT_FOUND" => {
                let names = error
                    .split(['\'', '"', ':', '(', '\n'])
                    .flat_map(|it| [it.trim()].into_iter().chain(it.split(' ')));
                names.filter(|name| *name != self.name).find_map(|it| self.why_it_is_missed(it))
            }
            _ => None,
        }
    }

    /// Why a file is not found by this name, although it lies beside the solution.
    fn why_it_is_missed(&self, name: &str) -> Option<&'static str> {
        let path = self.path.parent().filter(|_| Path::new(name).is_relative())?.join(name);
        let exists_as =
            |ending| name.starts_with('.') && path.with_added_extension(ending).is_file();
        if self.imports_from().is_none() {
            (path.is_file() || exists_as("js")).then_some(AMONG_OTHERS)
        } else if path.is_file() {
            Some(RELATIVE)
        } else {
            exists_as("ts").then_some(TYPESCRIPT)
        }
    }
}
