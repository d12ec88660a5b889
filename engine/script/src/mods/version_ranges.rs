//! Version ranges. Cargo's hold no pre-release unless they name it, because Cargo picks among many versions. Here
//! the question is only whether the one that a player has will do, so a pre-release counts like any other.

use semver::{Comparator, Op, Version, VersionReq};

pub fn is_in_range(version: &Version, range: &VersionReq) -> bool {
    range.comparators.iter().all(|bound| satisfies(version, bound))
}

/// A pre-release belongs to the series of its release, such as `1.2`, and comes just before the release itself.
fn satisfies(version: &Version, bound: &Comparator) -> bool {
    let names_its_release =
        (bound.major, bound.minor, bound.patch) == (version.major, Some(version.minor), Some(version.patch));
    let is_pre_release = !version.pre.is_empty();
    if is_pre_release && !names_its_release {
        bound.matches(&Version::new(version.major, version.minor, version.patch))
    } else if is_pre_release && bound.pre.is_empty() {
        matches!(bound.op, Op::Less | Op::LessEq)
    } else {
        bound.matches(version)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pre_release_is_in_the_ranges_around_it() {
        let holds = |range: &&str| is_in_range(&"1.2.0-beta.2".parse().unwrap(), &range.parse().unwrap());
        let inside = ["*", "1", "1.*", "1.2", "~1.2", ">=1.0, <2", "<1.2.0", "1.1.7", ">=1.2.0-beta.1, <3"];
        let outside = ["2", "<1.2", ">=1.2.0", "=1.2.0", "1.2.0", ">1.2", ">=1.2.0-beta.3", "~1.1"];
        assert_eq!(inside.into_iter().find(|range| !holds(range)), None);
        assert_eq!(outside.into_iter().find(holds), None);
    }
}
