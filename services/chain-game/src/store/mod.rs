pub mod chat_words;
pub mod proposals;
pub mod rooms;
pub mod words;
