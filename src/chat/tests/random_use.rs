//! People who press whatever they have ever been shown, in any order.

use fastrand::Rng;

use super::harness::*;
use super::samples::NEARLY_WON;
use crate::chat::protocol::Input;
use crate::i18n::Language;

const STEPS: usize = 400;
const COMMANDS: [&str; 17] = [
    "/hive challenge expansions:MLP time:1d",
    "/hive challenge rated:true",
    "/hive computer",
    "/hive board",
    "/hive games",
    "/hive draw",
    "/hive takeback",
    "/hive resign",
    "/hive history",
    "/hive settings",
    "/hive vacation days:2",
    "/hive forget-me",
    "/hive-club league create games:1",
    "/hive-club league create format:swiss time:1d+8h start:12h",
    "/hive challenge series:true handicap:give-2",
    "/hive-club league standings",
    "/hive-club profile",
];

/// Every press that a message allows, but for those that take seconds.
fn presses(message: &Seen) -> Vec<Input> {
    let is_quick =
        |id: &str| !["review", "replay", "puzzle", "hint"].iter().any(|it| id.contains(it));
    let buttons = message.buttons().filter(|it| it.enabled && is_quick(&it.custom_id));
    let buttons = buttons.map(|button| message.control(&button.custom_id, None));
    let entries = message.entries();
    buttons
        .chain(entries.map(|(menu, it)| message.control(&menu.custom_id, Some(&it.value))))
        .collect()
}

fn use_at_random(seed: u64) {
    // The bot draws colours from the thread's generator.
    fastrand::seed(seed);
    let (world, mut rng) = (World::new(), Rng::with_seed(seed));
    let people = ["Ana", "Bo", WORST_NAME].map(|name| world.member(name));
    let mut seen = vec![people[0].begin(&people[1], &format!("position:{NEARLY_WON}"))];
    let mut person = people[0].clone();
    for _ in 0..STEPS {
        if rng.u8(..4) == 0 {
            let channel = rng.choice([CHANNEL, CHANNEL, OTHER_CHANNEL]).unwrap();
            person = rng.choice(&people).unwrap().in_channel(channel);
        }
        // Mostly the latest message, so that pickers are followed to their end.
        let reach = rng.choice([1, 1, 1, 5, seen.len()]).unwrap().min(seen.len());
        let message = &seen[rng.usize(seen.len() - reach..seen.len())];
        let input = rng.choice(presses(message));
        let answer =
            person.send(input.unwrap_or_else(|| person.command(rng.choice(COMMANDS).unwrap())));
        for language in Language::all() {
            for failure in ["fault-not-saved", "fault-damaged", "refusal-unknown-button"] {
                answer.omits(&language.text(failure));
            }
        }
        seen.push(answer);
        if rng.u8(..10) == 0 {
            seen.extend(world.wait(rng.i64(0..40).hours()).posts());
        }
    }
    world.posts();
    assert_eq!(world.texts("SELECT task FROM jobs WHERE lane != 'alarm'"), [""; 0], "seed {seed}");
}

#[test]
fn no_order_of_presses_causes_a_fault_or_leaves_work_undone() {
    use_at_random(1);
}
