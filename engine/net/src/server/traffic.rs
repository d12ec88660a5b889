//! Counters of what a server sends, for benchmarks.

/// Totals over all guests.
#[derive(Clone, Copy, Debug, Default)]
pub struct TrafficStats {
    pub snapshots: usize,
    pub snapshot_bytes: usize,
    /// The number of times that an entity changed, appeared or disappeared.
    pub updates: usize,
    /// The bytes that those updates took.
    pub update_bytes: usize,
    /// The number of entities in snapshots, changed or not.
    pub entities: usize,
    pub reliable_bytes: usize,
    /// All bytes written to the UDP socket.
    pub packet_bytes: usize,
    /// The size that the snapshots would have with no baseline. It is counted only once it is set to `Some`.
    pub full_bytes: Option<usize>,
}
