//! Help and rules in every language, and which language goes where.

use std::collections::HashSet;

use super::harness::*;
use crate::chat::protocol::Topic;
use crate::chat::protocol::{Command, OptionKind, describe_path};
use crate::i18n::Language;

#[test]
fn every_command_option_and_choice_is_described_within_discords_limit() {
    for language in Language::all() {
        let mut texts = Vec::new();
        for &command in Command::ALL {
            let path = command.path();
            let groups = path.match_indices(' ').map(|(end, _)| &path[..end]);
            texts.extend(groups.chain([path]).map(|path| describe_path(path, language)));
            for option in command.options() {
                texts.push(option.describe(command, language));
                if let OptionKind::Choice(choices) = &option.kind {
                    assert!(choices.len() <= 25);
                    texts.extend(choices.iter().map(|choice| option.label(choice, language)));
                }
            }
        }
        for text in texts {
            assert!((1..=100).contains(&text.chars().count()), "{text}");
        }
    }
}

#[test]
fn every_command_answers_in_every_language() {
    for language in Language::all() {
        let (world, ana, _) = game_under_way("");
        let ana = ana.speaking(language.tag()).as_manager();
        for command in Command::ALL {
            let answer = ana.run(&format!("/{}", command.path()));
            answer.omits(&language.text("fault-not-saved")).omits(&language.text("fault-damaged"));
        }
        world.posts();
    }
}

#[test]
fn help_fits_a_phone_and_leads_with_playing_a_friend() {
    let (_, ana, _) = strangers();
    for language in Language::all() {
        let help = ana.speaking(language.tag()).run("/hive help");
        let challenge = format!("/{}", language.command_line("hive challenge"));
        let text = help.says_privately(&challenge).text();
        assert!(text.chars().count() <= 600 && text.lines().count() <= 8, "{text}");
        assert_eq!(text.find("/hive"), text.find(&challenge));
    }
    let help = ana.run("/hive help");
    for label in help.labels() {
        ana.press(&help, label).omits("does not work");
    }
}

#[test]
fn every_topic_of_the_rules_has_its_own_words_and_a_diagram() {
    let (_, ana, _) = strangers();
    for reader in Language::all().map(|language| ana.speaking(language.tag())) {
        let mut texts = HashSet::new();
        let first = reader.run("/hive rules");
        assert_eq!(first.entries().count(), Topic::ALL.len());
        for (menu, topic) in first.entries() {
            let page = reader.run(&format!("/hive rules topic:{}", topic.value));
            assert!(page.says_privately(&topic.label).plies() > 0);
            let tapped = reader.send(first.control(&menu.custom_id, Some(&topic.value)));
            assert_eq!(tapped.text(), page.text());
            assert!(texts.insert(page.message.text));
        }
    }
}

#[test]
fn private_answers_follow_the_person_and_public_ones_the_server() {
    let (world, ana, bo) = game("");
    let ana = ana.speaking("pt-BR");
    ana.board().says_privately("Partida 1");
    ana.try_move("wA1").says_publicly("Game 1");

    let bo = bo.in_community("pt-BR");
    bo.board().says_privately("Game 1");
    bo.try_move("bQ wA1-").says_publicly("a rainha preta");
    world.wait(60.hours()).only_post().says("Partida 1");
}

#[test]
fn public_messages_use_the_language_that_both_players_share_unless_one_is_set() {
    let (_, ana, bo) = strangers();
    let (ana, bo) = (ana.speaking("pt-BR"), bo.speaking("pt-BR"));
    bo.press(
        ana.run(&format!("/hive challenge opponent:{bo} color:white")).says("desafi"),
        "Aceitar",
    )
    .says("Partida 1");
    ana.in_community("en-US").try_move("wA1").says_publicly("Game 1");
    bo.try_move("bG1 wA1-").says_publicly("Partida 1");
    ana.as_manager().run("/hive-admin settings language:en-US");
    ana.try_move("wQ -wA1").says_publicly("Game 1");
}

#[test]
fn a_chosen_language_comes_before_discords() {
    let (_, ana, _) = game("");
    ana.choose(&ana.run("/hive settings"), "Português");
    ana.board().says_privately("Partida 1");
    ana.run("/hive settings language:auto");
    ana.as_manager().run("/hive-admin settings language:pt-BR");
    ana.board().says_privately("Game 1");
    ana.try_move("wA1").says_publicly("Partida 1");
}

#[test]
fn a_direct_message_is_in_its_readers_language() {
    let (world, ana, bo) = game("");
    bo.speaking("pt-BR").run("/hive settings notices:dm");
    ana.try_move("wA1").says_publicly("Game 1");
    world.only_post().is_in(bo.direct_channel()).says("Partida 1");
}
