//! Players who are ranked among themselves: a league's members, or a chat's.

mod chats;
mod leagues;
