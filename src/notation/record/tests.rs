use super::*;

const SAMPLES: [&[u8]; 3] = [
    include_bytes!("../../../tests/data/records/surrounded.uhp"),
    include_bytes!("../../../tests/data/records/resigned.pgn"),
    include_bytes!("../../../tests/data/records/resigned.sgf"),
];

/// Cuts, splices or corrupts a sample in a few places.
fn mangled(rng: &mut fastrand::Rng) -> Vec<u8> {
    const PIECES: &str =
        "[ ] ( ) { } ; \\ \" “ é \n ``` 0 - pass 99999999999999999999. White[0] \0";
    let mut bytes = SAMPLES[rng.usize(..SAMPLES.len())].to_vec();
    for _ in 0..rng.u8(1..5) {
        let start = rng.usize(..=bytes.len());
        let end = bytes.len().min(start + [0, 1, 10, 1000][rng.usize(..4)]);
        let other = SAMPLES[rng.usize(..SAMPLES.len())];
        let patch = match rng.u8(..4) {
            0 => Vec::new(),
            1 => vec![rng.u8(..)],
            2 => other.iter().copied().skip(rng.usize(..other.len())).take(30).collect(),
            _ => rng.choice(PIECES.split(' ').collect::<Vec<_>>()).unwrap().into(),
        };
        bytes.splice(start..end, patch);
    }
    bytes
}

#[test]
fn mangled_input_is_refused_on_one_line_or_read_as_a_game_that_can_be_written() {
    let mut rng = fastrand::Rng::with_seed(6);
    let mut read = 0;
    for _ in 0..3000 {
        let bytes = mangled(&mut rng);
        let shown = String::from_utf8_lossy(&bytes);
        match Record::read(&bytes) {
            Err(error) => assert!(!error.to_string().contains(char::is_control), "{shown}"),
            Ok(record) => {
                let again = Record::read(record.pgn().as_bytes()).expect(&shown);
                assert_eq!(again.game.moves(), record.game.moves(), "{shown}");
                assert_eq!((again.result, again.date), (record.result, record.date), "{shown}");
                read += 1;
            }
        }
    }
    assert!((300..2700).contains(&read), "{read} of the inputs were read");
}
