//! From one list of records to another. Each entity that differs takes the gap from the last such id, a mask
//! and the fields that the mask names. One that is new differs from a blank record.

use super::{EntityState, WireError, read_value, write_value};
use exile_data::EntityId;
use glam::IVec2;
use std::sync::Arc;

/// The two lowest bits of a mask pick the bits for each axis: none, a short or a long step, or the position itself.
const POSITION_BITS: [u32; 4] = [0, 8, 12, 24];
const ABSOLUTE: usize = 3;
/// Says that the mask has a second byte.
const HAS_SECOND_BYTE: u16 = 1 << 7;
const REMOVED: u16 = 1 << 8;

macro_rules! fields {
    ($($bit:literal $field:ident $(as $bytes:ident)?,)*) => {
        fn changed_fields(new: &EntityState, old: &EntityState) -> u16 {
            0 $(| u16::from(new.$field != old.$field) << $bit)*
        }

        fn put_fields(out: &mut Vec<u8>, mask: u16, record: &EntityState) {
            $(if mask & 1 << $bit != 0 {
                write_value(out, $(&$bytes::to_le_bytes)? (fields!(@field record.$field $(, $bytes)?)));
            })*
        }

        fn take_fields(bytes: &mut &[u8], mask: u16, record: &mut EntityState) -> Result<(), WireError> {
            $(if mask & 1 << $bit != 0 {
                record.$field = $($bytes::from_le_bytes)? (read_value(bytes)?);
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

fn write_position(out: &mut Vec<u8>, pair: IVec2, bits: u32) {
    let [x, y] = pair.to_array().map(|axis| axis as u64 & ((1 << bits) - 1));
    out.extend(&(x | y << bits).to_le_bytes()[..bits as usize / 4]);
}

fn read_position(bytes: &mut &[u8], bits: u32) -> Result<IVec2, WireError> {
    let both = bytes.split_off(..bits as usize / 4).ok_or(WireError)?;
    let both = both.iter().rev().fold(0, |sum, byte| sum << 8 | u64::from(*byte));
    let signed = |axis: u64| (axis as i32).unbounded_shl(32 - bits).unbounded_shr(32 - bits);
    Ok(IVec2::new(signed(both), signed(both >> bits)))
}

fn write_mask(out: &mut Vec<u8>, mask: u16) {
    if mask < HAS_SECOND_BYTE {
        out.push(mask as u8)
    } else {
        out.extend((mask | HAS_SECOND_BYTE).to_le_bytes())
    }
}

fn write_change(out: &mut Vec<u8>, new: &EntityState, old: &EntityState) {
    let step = new.at - old.at;
    let fits = |bits: u32| step.abs().max_element() < (1 << bits) / 2 || step == IVec2::ZERO;
    let width = (0..ABSOLUTE).find(|width| fits(POSITION_BITS[*width])).unwrap_or(ABSOLUTE);
    let mask = changed_fields(new, old) | width as u16;
    write_mask(out, mask);
    write_position(out, if width == ABSOLUTE { new.at } else { step }, POSITION_BITS[width]);
    put_fields(out, mask, new);
}

/// Both are in order of id. Returns the bytes, and how many entities they tell of.
pub fn encode_delta(new: &[Arc<EntityState>], old: &[Arc<EntityState>]) -> (Vec<u8>, usize) {
    let (mut new, mut old) = (new.iter().peekable(), old.iter().peekable());
    let (mut out, mut count, mut last, blank) = (Vec::new(), 0, 0, EntityState::default());
    while let Some(id) = [new.peek(), old.peek()].into_iter().flatten().map(|record| record.id).min() {
        let (now, before) = (new.next_if(|it| it.id == id), old.next_if(|it| it.id == id));
        if now != before {
            write_value(&mut out, &(id.0 - std::mem::replace(&mut last, id.0)));
            match now {
                Some(now) => write_change(&mut out, now, before.map_or(&blank, |it| it)),
                None => write_mask(&mut out, REMOVED),
            }
            count += 1;
        }
    }
    (out, count)
}

pub fn apply_delta(
    mut bytes: &[u8],
    old: &[Arc<EntityState>],
    most: usize,
) -> Result<Vec<Arc<EntityState>>, WireError> {
    let (mut old, mut new, mut id) = (old.iter().cloned().peekable(), Vec::new(), EntityId(0));
    while !bytes.is_empty() && new.len() <= most {
        id.0 = id.0.checked_add(read_value(&mut bytes)?).filter(|next| *next > id.0).ok_or(WireError)?;
        let mut mask = u16::from(read_value::<u8>(&mut bytes)?);
        if mask & HAS_SECOND_BYTE != 0 {
            mask |= u16::from(read_value::<u8>(&mut bytes)?) << 8;
        }
        new.extend(std::iter::from_fn(|| old.next_if(|it| it.id < id)));
        let before = old.next_if(|it| it.id == id);
        if mask & REMOVED == 0 {
            let (mut record, width) =
                (before.map(Arc::unwrap_or_clone).unwrap_or_default(), usize::from(mask & 3));
            let pair = read_position(&mut bytes, POSITION_BITS[width])?;
            (record.id, record.at) =
                (id, if width == ABSOLUTE { pair } else { record.at.wrapping_add(pair) });
            take_fields(&mut bytes, mask, &mut record)?;
            new.push(Arc::new(record));
        }
    }
    new.extend(old);
    if new.len() <= most { Ok(new) } else { Err(WireError) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::wire::IdHash;
    use exile_sim::EntityKind;
    use rand::{RngExt, SeedableRng};
    use rand_pcg::Pcg32;

    fn monster(id: u32) -> EntityState {
        let identity = Some((EntityKind::Monster, IdHash::new("base:bone_hound"), None));
        EntityState { id: EntityId(id), at: IVec2::splat(50_000), identity, ..EntityState::default() }
    }

    fn crowd(random: &mut Pcg32) -> Vec<Arc<EntityState>> {
        let one = |id| {
            let reach = [0, 128, 2048, 8_000_000][random.random_range(0..4)];
            let step = IVec2::new(random.random_range(-reach..=reach), random.random_range(-reach..=reach));
            let (heading, life, due) =
                (random.random_range(0..2), random.random(), random.random_range(0..2));
            let effects = vec![(IdHash::new("base:burn"), 3); random.random_range(0..2)];
            let record =
                EntityState { at: monster(id).at + step, heading, life, due, effects, ..monster(id * id) };
            random.random_bool(0.8).then(|| Arc::new(record))
        };
        (1..200).filter_map(one).collect()
    }

    #[test]
    fn any_list_is_reached_from_any_other() {
        let mut random = Pcg32::seed_from_u64(7);
        for _ in 0..200 {
            let (old, new) = (crowd(&mut random), crowd(&mut random));
            assert_eq!(apply_delta(&encode_delta(&new, &old).0, &old, 200).unwrap(), new);
        }
    }

    #[test]
    fn an_unchanged_entity_costs_nothing_and_a_step_four_or_five_bytes() {
        let cost = |step: i32| {
            let moved = EntityState { at: monster(9).at + step, ..monster(9) };
            encode_delta(&[monster(3).into(), moved.into()], &[monster(3).into(), monster(9).into()]).0.len()
        };
        assert_eq!([0, -127, 2047, 2048].map(cost), [0, 4, 5, 8]);
    }

    #[test]
    fn damaged_deltas_are_refused_or_stay_in_order_and_in_bounds() {
        let (mut random, mut refused) = (Pcg32::seed_from_u64(8), 0);
        let (old, new) = (crowd(&mut random), crowd(&mut random));
        for _ in 0..2000 {
            let mut bytes = encode_delta(&new, &old).0;
            let place = random.random_range(0..bytes.len());
            bytes[place] = random.random();
            match apply_delta(&bytes, &old, 200) {
                Ok(list) => assert!(list.len() <= 200 && list.is_sorted_by(|a, b| a.id < b.id)),
                Err(WireError) => refused += 1,
            }
        }
        assert!(refused > 100, "{refused}");
    }
}
