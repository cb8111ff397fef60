use std::hash::BuildHasher;

use hashbrown::{DefaultHashBuilder, HashMap, HashTable};

/// Many short strings in one allocation.
#[derive(Default)]
pub struct Strings {
    text: String,
    ends: Vec<u32>,
}

impl Strings {
    pub fn push(&mut self, string: &str) {
        self.text.push_str(string);
        self.ends.push(self.text.len() as u32);
    }

    pub fn get(&self, position: usize) -> &str {
        let start = position
            .checked_sub(1)
            .map_or(0, |before| self.ends[before]);
        &self.text[start as usize..self.ends[position] as usize]
    }

    fn len(&self) -> usize {
        self.ends.len()
    }
}

/// Numbers distinct keys in the order that they are added. A tenth the size of a map of `String`s.
#[derive(Default)]
pub(crate) struct KeyIndex {
    keys: Strings,
    /// By position, for the few words that are not spelled as their keys.
    spellings: HashMap<usize, Box<str>>,
    table: HashTable<u32>,
    hasher: DefaultHashBuilder,
}

impl KeyIndex {
    pub fn with_capacity(count: usize) -> Self {
        Self {
            keys: Strings {
                text: String::new(),
                ends: Vec::with_capacity(count),
            },
            spellings: HashMap::new(),
            table: HashTable::with_capacity(count),
            hasher: DefaultHashBuilder::default(),
        }
    }

    /// Whether the key was new.
    pub fn insert(&mut self, key: &str) -> bool {
        if self.find(key).is_some() {
            return false;
        }
        let Self {
            keys,
            table,
            hasher,
            ..
        } = self;
        keys.push(key);
        table.insert_unique(hasher.hash_one(key), keys.len() as u32 - 1, |&at| {
            hasher.hash_one(keys.get(at as usize))
        });
        true
    }

    /// Whether the word was new. As in a pack's line, `key` is empty if it is the spelling.
    pub fn insert_word(&mut self, spelling: &str, key: &str) -> bool {
        if key.is_empty() {
            return self.insert(spelling);
        }
        let is_new = self.insert(key);
        if is_new {
            self.spellings.insert(self.keys.len() - 1, spelling.into());
        }
        is_new
    }

    pub fn spelling(&self, position: usize) -> &str {
        match self.spellings.get(&position) {
            Some(spelling) => spelling,
            None => self.keys.get(position),
        }
    }

    pub fn find(&self, key: &str) -> Option<usize> {
        self.table
            .find(self.hasher.hash_one(key), |&at| {
                self.keys.get(at as usize) == key
            })
            .map(|&at| at as usize)
    }
}
