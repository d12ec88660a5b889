//! Delta encoding of a list of entities. Each changed entity is written as the gap from the previous changed id, a
//! mask, and the fields that the mask names. A new entity is compared with the default state.

use super::{
    codec::{WireError, read_value, write_value},
    entity_state::EntityState,
};
use exile_data::EntityId;
use glam::IVec2;
use std::sync::Arc;

/// The bits for each axis, by the two lowest bits of the mask: none, a short step, a long step, or the position itself.
const POSITION_BITS: [u32; 4] = [0, 8, 12, 24];
/// The index in [`POSITION_BITS`] at which the position is sent instead of a step.
const ABSOLUTE: usize = 3;
/// This bit says that the mask has a second byte.
const HAS_SECOND_BYTE: u16 = 1 << 7;
const REMOVED: u16 = 1 << 8;

macro_rules! fields {
    ($($bit:literal $field:ident $(as $bytes:ident)?,)*) => {
        fn changed_fields(new: &EntityState, old: &EntityState) -> u16 {
            0 $(| u16::from(new.$field != old.$field) << $bit)*
        }

        fn write_fields(out: &mut Vec<u8>, mask: u16, state: &EntityState) {
            $(if mask & 1 << $bit != 0 {
                write_value(out, $(&$bytes::to_le_bytes)? (fields!(@field state.$field $(, $bytes)?)));
            })*
        }

        fn read_fields(bytes: &mut &[u8], mask: u16, state: &mut EntityState) -> Result<(), WireError> {
            $(if mask & 1 << $bit != 0 {
                state.$field = $($bytes::from_le_bytes)? (read_value(bytes)?);
            })*
            Ok(())
        }
    };
    (@field $value:expr) => { &$value };
    (@field $value:expr, $bytes:ident) => { $value };
}

// Fields that change often have bits in the first byte. A `u16` is written raw, as bincode could take three bytes.
fields! {
    2 heading,
    3 clip,
    4 progress,
    5 life as u16,
    6 poise,
    9 flags,
    10 effects,
    11 telegraph,
    12 strike_tick as u16,
    13 identity,
    14 max_life_and_size,
    15 skill,
}

fn write_position(out: &mut Vec<u8>, pair: IVec2, bits: u32) {
    let [x, y] = pair.to_array().map(|axis| axis as u64 & ((1 << bits) - 1));
    out.extend(&(x | y << bits).to_le_bytes()[..bits as usize / 4]);
}

fn read_position(bytes: &mut &[u8], bits: u32) -> Result<IVec2, WireError> {
    let packed = bytes.split_off(..bits as usize / 4).ok_or(WireError)?;
    let packed = packed.iter().rev().fold(0, |sum, byte| sum << 8 | u64::from(*byte));
    let signed = |axis: u64| (axis as i32).unbounded_shl(32 - bits).unbounded_shr(32 - bits);
    Ok(IVec2::new(signed(packed), signed(packed >> bits)))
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
    write_fields(out, mask, new);
}

fn read_mask(bytes: &mut &[u8]) -> Result<u16, WireError> {
    let mut mask = u16::from(read_value::<u8>(bytes)?);
    if mask & HAS_SECOND_BYTE != 0 {
        mask |= u16::from(read_value::<u8>(bytes)?) << 8;
    }
    Ok(mask)
}

fn read_change(bytes: &mut &[u8], mask: u16, state: &mut EntityState) -> Result<(), WireError> {
    let width = usize::from(mask & 3);
    let pair = read_position(bytes, POSITION_BITS[width])?;
    state.at = if width == ABSOLUTE { pair } else { state.at.wrapping_add(pair) };
    read_fields(bytes, mask, state)
}

/// Both lists must be sorted by id. Returns the bytes, and the number of entities that differ.
pub fn encode_delta(new: &[Arc<EntityState>], old: &[Arc<EntityState>]) -> (Vec<u8>, usize) {
    let mut new = new.iter().peekable();
    let mut old = old.iter().peekable();
    let default_state = EntityState::default();
    let mut out = Vec::new();
    let mut change_count = 0;
    let mut previous_id = EntityId(0);
    while let Some(id) = [new.peek(), old.peek()].into_iter().flatten().map(|state| state.id).min() {
        let new_state = new.next_if(|state| state.id == id);
        let old_state = old.next_if(|state| state.id == id);
        if new_state == old_state {
            continue;
        }
        write_value(&mut out, &(id.0 - previous_id.0));
        previous_id = id;
        match new_state {
            Some(state) => write_change(&mut out, state, old_state.map_or(&default_state, Arc::as_ref)),
            None => write_mask(&mut out, REMOVED),
        }
        change_count += 1;
    }
    (out, change_count)
}

/// Returns the new list, sorted by id. A list of more than `max_entities` is an error.
pub fn apply_delta(
    mut bytes: &[u8],
    old: &[Arc<EntityState>],
    max_entities: usize,
) -> Result<Vec<Arc<EntityState>>, WireError> {
    let mut old = old.iter().cloned().peekable();
    let mut new = Vec::new();
    let mut id = EntityId(0);
    while !bytes.is_empty() && new.len() <= max_entities {
        let gap: u32 = read_value(&mut bytes)?;
        if gap == 0 {
            return Err(WireError);
        }
        id.0 = id.0.checked_add(gap).ok_or(WireError)?;
        let mask = read_mask(&mut bytes)?;
        while let Some(unchanged) = old.next_if(|state| state.id < id) {
            new.push(unchanged);
        }
        let old_state = old.next_if(|state| state.id == id);
        if mask & REMOVED == 0 {
            let mut state = old_state.map(Arc::unwrap_or_clone).unwrap_or_default();
            state.id = id;
            read_change(&mut bytes, mask, &mut state)?;
            new.push(Arc::new(state));
        }
    }
    new.extend(old);
    if new.len() <= max_entities { Ok(new) } else { Err(WireError) }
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

    fn crowd(rng: &mut Pcg32) -> Vec<Arc<EntityState>> {
        let random_monster = |id| {
            let reach = [0, 128, 2048, 8_000_000][rng.random_range(0..4)];
            let step = IVec2::new(rng.random_range(-reach..=reach), rng.random_range(-reach..=reach));
            let heading = rng.random_range(0..2);
            let life = rng.random();
            let strike_tick = rng.random_range(0..2);
            let effects = vec![(IdHash::new("base:burn"), 3); rng.random_range(0..2)];
            let state = EntityState {
                at: monster(id).at + step,
                heading,
                life,
                strike_tick,
                effects,
                ..monster(id * id)
            };
            rng.random_bool(0.8).then(|| Arc::new(state))
        };
        (1..200).filter_map(random_monster).collect()
    }

    #[test]
    fn any_list_is_reached_from_any_other() {
        let mut rng = Pcg32::seed_from_u64(7);
        for _ in 0..200 {
            let old = crowd(&mut rng);
            let new = crowd(&mut rng);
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
        let mut rng = Pcg32::seed_from_u64(8);
        let mut refused = 0;
        let old = crowd(&mut rng);
        let new = crowd(&mut rng);
        for _ in 0..2000 {
            let mut bytes = encode_delta(&new, &old).0;
            let index = rng.random_range(0..bytes.len());
            bytes[index] = rng.random();
            match apply_delta(&bytes, &old, 200) {
                Ok(list) => assert!(list.len() <= 200 && list.is_sorted_by(|a, b| a.id < b.id)),
                Err(WireError) => refused += 1,
            }
        }
        assert!(refused > 100, "{refused}");
    }
}
