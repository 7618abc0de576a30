//! A bot's process, which ends with all that it has started.

use std::{
    io,
    process::{Child, ChildStdin, ChildStdout, Command, ExitStatus, Stdio},
    sync::{Mutex, MutexGuard},
    thread,
    time::{Duration, Instant},
};

/// How long a bot may take to exit once its input or output has closed.
const GRACE: Duration = Duration::from_millis(500);
const EXIT_POLL: Duration = Duration::from_micros(500);

pub struct Process(Mutex<Children>);

struct Children {
    bot: Child,
    guard: Option<Guard>,
}

impl Process {
    /// Starts `command`, and gives its input and output. Its standard error is ours.
    pub fn start(mut command: Command) -> io::Result<(Self, ChildStdin, ChildStdout)> {
        let guard = Guard::over(&mut command)?;
        let mut bot = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let (input, output) = bot.stdin.take().zip(bot.stdout.take()).expect("both are piped");
        Ok((Self(Mutex::new(Children { bot, guard })), input, output))
    }

    /// How the bot exited, if it has.
    pub fn status(&self) -> Option<ExitStatus> {
        self.children().bot.try_wait().ok()?
    }

    /// As [`Self::status`], after giving the bot a moment to exit.
    pub fn await_exit(&self) -> Option<ExitStatus> {
        let began = Instant::now();
        while self.status().is_none() && began.elapsed() < GRACE {
            thread::sleep(EXIT_POLL);
        }
        self.status()
    }

    /// Ends whatever is left of the bot and its descendants.
    pub fn kill(&self) {
        let Children { bot, guard } = &mut *self.children();
        *guard = None;
        _ = bot.kill();
        _ = bot.wait();
    }

    fn children(&self) -> MutexGuard<'_, Children> {
        self.0.lock().expect("nothing panics while it holds the lock")
    }
}

/// A shell that leads the bot's process group, and kills the group when its own input closes.
///
/// The system closes that pipe however we end, so this covers Ctrl+C and every other signal, even
/// one that no handler could catch.
struct Guard(Child);

impl Guard {
    #[cfg(unix)]
    fn over(bot: &mut Command) -> io::Result<Option<Self>> {
        use std::os::unix::process::CommandExt;

        // The shell must outlive a signal to the group, as when the bot reads the terminal.
        let script = "trap '' HUP INT TERM TTIN TTOU; read -r line; kill -s KILL 0";
        let shell = Command::new("/bin/sh")
            .args(["-c", script])
            .process_group(0)
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .spawn()?;
        bot.process_group(shell.id().cast_signed());
        Ok(Some(Self(shell)))
    }

    /// Windows has no such groups, and sends Ctrl+C to every process of the console.
    #[cfg(not(unix))]
    fn over(_bot: &mut Command) -> io::Result<Option<Self>> {
        Ok(None)
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        // Waiting closes the shell's input.
        _ = self.0.wait();
    }
}
