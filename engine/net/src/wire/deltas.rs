//! From one list of records to another. Each entity that differs takes the gap from the last such id, a mask
//! and the fields that the mask names. One that is new differs from a blank record.

use super::{Garbled, Record, put, take};
use exile_data::EntityId;
use glam::IVec2;
use std::sync::Arc;

/// The two lowest bits of a mask pick the bits for each axis: none, a short or a long step, or the position itself.
const WIDTHS: [u32; 4] = [0, 8, 12, 24];
const ABSOLUTE: usize = 3;
/// Says that the mask has a second byte.
const MORE: u16 = 1 << 7;
const GONE: u16 = 1 << 8;

macro_rules! fields {
    ($($bit:literal $field:ident $(as $bytes:ident)?,)*) => {
        fn changed_fields(new: &Record, old: &Record) -> u16 {
            0 $(| u16::from(new.$field != old.$field) << $bit)*
        }

        fn put_fields(out: &mut Vec<u8>, mask: u16, record: &Record) {
            $(if mask & 1 << $bit != 0 {
                put(out, $(&$bytes::to_le_bytes)? (fields!(@field record.$field $(, $bytes)?)));
            })*
        }

        fn take_fields(bytes: &mut &[u8], mask: u16, record: &mut Record) -> Result<(), Garbled> {
            $(if mask & 1 << $bit != 0 {
                record.$field = $($bytes::from_le_bytes)? (take(bytes)?);
            })*
            Ok(())
        }
    };
    (@field $value:expr) => { &$value };
    (@field $value:expr, $bytes:ident) => { $value };
}

// Those that change often have the first byte. A `u16` would take three bytes in bincode.
fields! {
    2 heading,
    3 clip,
    4 progress,
    5 life as u16,
    6 poise,
    9 flags,
    10 effects,
    11 telegraph,
    12 due as u16,
    13 identity,
    14 bulk,
}

fn put_pair(out: &mut Vec<u8>, pair: IVec2, bits: u32) {
    let [x, y] = pair.to_array().map(|axis| axis as u64 & ((1 << bits) - 1));
    out.extend(&(x | y << bits).to_le_bytes()[..bits as usize / 4]);
}

fn take_pair(bytes: &mut &[u8], bits: u32) -> Result<IVec2, Garbled> {
    let both = bytes.split_off(..bits as usize / 4).ok_or(Garbled)?;
    let both = both.iter().rev().fold(0, |sum, byte| sum << 8 | u64::from(*byte));
    let signed = |axis: u64| (axis as i32).unbounded_shl(32 - bits).unbounded_shr(32 - bits);
    Ok(IVec2::new(signed(both), signed(both >> bits)))
}

fn put_mask(out: &mut Vec<u8>, mask: u16) {
    if mask < MORE { out.push(mask as u8) } else { out.extend((mask | MORE).to_le_bytes()) }
}

fn put_change(out: &mut Vec<u8>, new: &Record, old: &Record) {
    let step = new.at - old.at;
    let fits = |bits: u32| step.abs().max_element() < (1 << bits) / 2 || step == IVec2::ZERO;
    let width = (0..ABSOLUTE).find(|width| fits(WIDTHS[*width])).unwrap_or(ABSOLUTE);
    let mask = changed_fields(new, old) | width as u16;
    put_mask(out, mask);
    put_pair(out, if width == ABSOLUTE { new.at } else { step }, WIDTHS[width]);
    put_fields(out, mask, new);
}

/// Both are in order of id. Returns the bytes, and how many entities they tell of.
pub fn write(new: &[Arc<Record>], old: &[Arc<Record>]) -> (Vec<u8>, usize) {
    let (mut new, mut old) = (new.iter().peekable(), old.iter().peekable());
    let (mut out, mut count, mut last, blank) = (Vec::new(), 0, 0, Record::default());
    while let Some(id) = [new.peek(), old.peek()].into_iter().flatten().map(|record| record.id).min() {
        let (now, before) = (new.next_if(|it| it.id == id), old.next_if(|it| it.id == id));
        if now != before {
            put(&mut out, &(id.0 - std::mem::replace(&mut last, id.0)));
            match now {
                Some(now) => put_change(&mut out, now, before.map_or(&blank, |it| it)),
                None => put_mask(&mut out, GONE),
            }
            count += 1;
        }
    }
    (out, count)
}

pub fn read(mut bytes: &[u8], old: &[Arc<Record>], most: usize) -> Result<Vec<Arc<Record>>, Garbled> {
    let (mut old, mut new, mut id) = (old.iter().cloned().peekable(), Vec::new(), EntityId(0));
    while !bytes.is_empty() && new.len() <= most {
        id.0 = id.0.checked_add(take(&mut bytes)?).filter(|next| *next > id.0).ok_or(Garbled)?;
        let mut mask = u16::from(take::<u8>(&mut bytes)?);
        if mask & MORE != 0 {
            mask |= u16::from(take::<u8>(&mut bytes)?) << 8;
        }
        new.extend(std::iter::from_fn(|| old.next_if(|it| it.id < id)));
        let before = old.next_if(|it| it.id == id);
        if mask & GONE == 0 {
            let (mut record, width) =
                (before.map(Arc::unwrap_or_clone).unwrap_or_default(), usize::from(mask & 3));
            let pair = take_pair(&mut bytes, WIDTHS[width])?;
            (record.id, record.at) =
                (id, if width == ABSOLUTE { pair } else { record.at.wrapping_add(pair) });
            take_fields(&mut bytes, mask, &mut record)?;
            new.push(Arc::new(record));
        }
    }
    new.extend(old);
    if new.len() <= most { Ok(new) } else { Err(Garbled) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::wire::Name;
    use exile_sim::Kind;
    use rand::{RngExt, SeedableRng};
    use rand_pcg::Pcg32;

    fn monster(id: u32) -> Record {
        let identity = Some((Kind::Monster, Name::of("base:bone_hound"), None));
        Record { id: EntityId(id), at: IVec2::splat(50_000), identity, ..Record::default() }
    }

    fn crowd(random: &mut Pcg32) -> Vec<Arc<Record>> {
        let one = |id| {
            let reach = [0, 128, 2048, 8_000_000][random.random_range(0..4)];
            let step = IVec2::new(random.random_range(-reach..=reach), random.random_range(-reach..=reach));
            let (heading, life, due) =
                (random.random_range(0..2), random.random(), random.random_range(0..2));
            let effects = vec![(Name::of("base:burn"), 3); random.random_range(0..2)];
            let record =
                Record { at: monster(id).at + step, heading, life, due, effects, ..monster(id * id) };
            random.random_bool(0.8).then(|| Arc::new(record))
        };
        (1..200).filter_map(one).collect()
    }

    #[test]
    fn any_list_is_reached_from_any_other() {
        let mut random = Pcg32::seed_from_u64(7);
        for _ in 0..200 {
            let (old, new) = (crowd(&mut random), crowd(&mut random));
            assert_eq!(read(&write(&new, &old).0, &old, 200).unwrap(), new);
        }
    }

    #[test]
    fn an_unchanged_entity_costs_nothing_and_a_step_four_or_five_bytes() {
        let cost = |step: i32| {
            let moved = Record { at: monster(9).at + step, ..monster(9) };
            write(&[monster(3).into(), moved.into()], &[monster(3).into(), monster(9).into()]).0.len()
        };
        assert_eq!([0, -127, 2047, 2048].map(cost), [0, 4, 5, 8]);
    }

    #[test]
    fn damaged_deltas_are_refused_or_stay_in_order_and_in_bounds() {
        let (mut random, mut refused) = (Pcg32::seed_from_u64(8), 0);
        let (old, new) = (crowd(&mut random), crowd(&mut random));
        for _ in 0..2000 {
            let mut bytes = write(&new, &old).0;
            let place = random.random_range(0..bytes.len());
            bytes[place] = random.random();
            match read(&bytes, &old, 200) {
                Ok(list) => assert!(list.len() <= 200 && list.is_sorted_by(|a, b| a.id < b.id)),
                Err(Garbled) => refused += 1,
            }
        }
        assert!(refused > 100, "{refused}");
    }
}
