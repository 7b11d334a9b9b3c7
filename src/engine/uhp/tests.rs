use std::thread;

use super::*;
use crate::fuzz;

fn answers(interrupt: &Interrupt, input: &[u8]) -> Vec<String> {
    let mut output = Vec::new();
    serve_with(interrupt, input, &mut output).unwrap();
    let output = String::from_utf8(output).unwrap();
    output.split_terminator("\nok\n").skip(1).map(str::to_owned).collect()
}

#[test]
fn an_interrupted_search_answers_with_a_move_and_the_session_goes_on() {
    for limit in ["time 99:00:00".to_owned(), format!("depth {}", crate::engine::search::MAX_DEPTH)]
    {
        let interrupt = Interrupt::default();
        let input = format!("newgame Base+MLP\nplay wS1\nbestmove {limit}\nvalidmoves\n");
        let answers = thread::scope(|scope| {
            let session = scope.spawn(|| answers(&interrupt, input.as_bytes()));
            while !interrupt.stop_search() {
                thread::yield_now();
            }
            session.join().unwrap()
        });
        assert!(answers[3].split(';').any(|valid| valid == answers[2]), "{answers:?}");
        assert!(!interrupt.stop_search());
    }
}

/// `bestmove` is left out, since it may rightly take hours.
#[test]
fn fuzz_commands() {
    let samples: [&[u8]; _] = [
        b"newgame Base+MLP;InProgress;White[2];wS1;bG1 wS1-\nplay wQ -wS1\nvalidmoves\npass\nundo 2",
        b"options set Rules Classic\nnewgame\nplay wQ\noptions get Level\ninfo\nundo",
    ];
    fuzz::bytes(&samples, |input| {
        let input = [b"options set TableSizeMiB 1\n", input, b"\nnewgame"].concat();
        assert_eq!(
            answers(&Interrupt::default(), &input).pop().unwrap(),
            "Base;NotStarted;White[1]"
        );
    });
}
