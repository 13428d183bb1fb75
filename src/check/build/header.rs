//! C++'s standard header, compiled ahead. It is most of a build.

use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, OnceLock};
use std::thread::{self, JoinHandle};

use super::recipe::Recipe;
use crate::check::child::Child;
use crate::check::confine::Policy;
use crate::check::scratch::Scratch;
use crate::check::{Result, Source, Stop};

/// Shared by many builds. It is made in the background after the first, and none waits for it.
/// Dropping it ends that work and removes its folder.
#[derive(Default)]
pub(crate) struct Header {
    making: OnceLock<JoinHandle<()>>,
    shared: Arc<Shared>,
}

#[derive(Default)]
struct Shared {
    is_unwanted: AtomicBool,
    made: OnceLock<Made>,
}

struct Made {
    /// It fits only a build with the same compiler and flags.
    command: String,
    text: PathBuf,
    _folder: Scratch,
}

impl Header {
    /// The file for a build to include, if it is ready. The compiler finds its compiled form.
    pub(in crate::check) fn ready_for(&self, recipe: &Recipe) -> Option<&PathBuf> {
        let (made, command) = (self.shared.made.get()?, command(recipe)?);
        // A system may clear out old temporary files.
        (made.command == format!("{command:?}") && made.text.exists()).then_some(&made.text)
    }

    /// Starts the work, once, if the source's language has a header.
    pub(in crate::check) fn make(&self, recipe: &Recipe, source: &Source) {
        let Some((file, command)) = source.language.header.zip(command(recipe)) else { return };
        let (policy, shared) = (recipe.compiler_policy(source), Arc::clone(&self.shared));
        self.making.get_or_init(|| {
            thread::spawn(move || {
                // Without it, builds are only slower.
                let stop = || shared.is_unwanted.load(SeqCst);
                if let Ok(Some(made)) = compile(command, file, policy.as_ref(), &stop) {
                    shared.made.get_or_init(|| made);
                }
            })
        });
    }
}

impl Drop for Header {
    fn drop(&mut self) {
        self.shared.is_unwanted.store(true, SeqCst);
        drop(self.making.take().map(JoinHandle::join));
    }
}

/// The recipe's compiler with its flags, and without its files.
fn command(recipe: &Recipe) -> Option<Command> {
    let (mut command, build) = recipe.compiler_command()?;
    command.args(build.arguments[1..].concat());
    Some(command)
}

fn compile(
    mut command: Command,
    (name, content): (&str, &str),
    policy: Option<&Policy>,
    stop: Stop,
) -> Result<Option<Made>> {
    let (folder, plain) = (Scratch::new()?, format!("{command:?}"));
    let text = folder.path().join(name);
    fs::write(&text, content)?;
    command.args(["-x", "c++-header"]).arg(&text).arg("-o").arg(text.with_extension("h.gch"));
    let (ending, _) = Child::finish(command, folder.path(), policy, stop)?;
    Ok(ending.is_ok().then_some(Made { command: plain, text, _folder: folder }))
}
