//! How fast codes may be guessed.
//!
//! Only wrong guesses count, and only against the address that they come from. A pupil who has joined, or who scans
//! their card, sends a key and is never held up.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::time::{Duration, Instant};

/// How many wrong codes may come at once, as from a class that is learning to type.
const BURST: u32 = 30;
/// After those, how long each further one has to wait.
const GAP: Duration = Duration::from_secs(5);

/// For each address, when all its wrong guesses will have been forgiven.
#[derive(Default)]
pub(super) struct Pace(HashMap<IpAddr, Instant>);

/// One device may have a whole IPv6 network to itself.
fn device(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(six) => Ipv6Addr::from_bits(six.to_bits() >> 64 << 64).into(),
        four => four,
    }
}

impl Pace {
    pub fn allows(&mut self, address: IpAddr, now: Instant) -> bool {
        self.0.retain(|_, forgiven| *forgiven > now);
        self.0.get(&device(address)).is_none_or(|forgiven| *forgiven <= now + GAP * (BURST - 1))
    }

    pub fn note_wrong(&mut self, address: IpAddr, now: Instant) {
        *self.0.entry(device(address)).or_insert(now) += GAP;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_hour_of_guessing_gets_750_tries_and_holds_up_no_other_address() {
        let [guesser, same_network, other] =
            ["2001:db8::1", "2001:db8::2", "192.0.2.1"].map(|its| its.parse().unwrap());
        let start = Instant::now();
        let mut pace = Pace::default();
        let mut tries = 0;
        for now in (0..=36_000).map(|tenths| start + Duration::from_millis(100 * tenths)) {
            for address in [guesser, same_network] {
                if pace.allows(address, now) {
                    pace.note_wrong(address, now);
                    tries += 1;
                }
            }
            assert!(pace.allows(other, now));
        }
        assert_eq!(tries, 750);
    }
}
