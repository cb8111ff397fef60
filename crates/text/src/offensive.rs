//! Short, model-written lists of whole words. Public blocklists match parts of words and so refuse real names.

const ALWAYS: &str = "arsehole asshole bitch bitchy blowjob bullshit bullshitter cocksucker cunt dago darkie darky \
    dickhead dipshit fag faggot fuck fucked fucker fuckhead fucking gook honky horseshit jism kike motherfucker \
    motherfucking nigga niggaz nigger raghead shit shitfaced shithead shitload shitty slut sluttish slutty spic twat \
    wank wanker wetback whore whorehouse whorish wog wop buồi cặc đéo địt đĩ đụ lồn";

/// Not for the game to suggest, though some are also names or have an innocent sense.
const WHEN_SUGGESTED: &str = "anal anus arse ass bastard bollocks boner bugger chink clit clitoris cock coolie coon \
    crap crappy cum cunnilingus dick dildo dyke fellatio gyp homo incest jackass masturbate masturbation midget \
    molest mongoloid mulatto negress negro negroid niggard niggardly orgasm orgy pedophile penis piss pissed poof \
    porn porno pornographic pornography prick pussy rape rapist redskin retard retarded sodomize sodomy spastic \
    squaw tit titty tranny turd vagina vulva";

fn lists(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

/// Whether a normalised word is kept out of neighbours, hints and targets. It is still a valid guess.
pub fn is_offensive(word: &str) -> bool {
    word.split(' ')
        .any(|part| lists(ALWAYS, part) || lists(WHEN_SUGGESTED, part))
}

pub(crate) fn is_rude_name(name: &str) -> bool {
    name.to_lowercase()
        .split(|c: char| !c.is_alphabetic())
        .any(|part| lists(ALWAYS, part))
}
