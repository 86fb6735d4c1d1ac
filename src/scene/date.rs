//! The calendar.

/// The year, the month from 0, the day and the seconds since midnight, in UTC.
pub fn date(clock: f64) -> [f64; 4] {
    const DAY: f64 = 86400.0;
    const LAST_YEAR: u32 = 9999;
    let (mut days, mut year, mut month) = ((clock / DAY) as u32, 1970u32, 0);
    loop {
        let is_leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
        let length = [31, 28 + u32::from(is_leap), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month];
        if days < length || year == LAST_YEAR {
            return [year.into(), month as f64, f64::from(days) + 1.0, clock.rem_euclid(DAY)];
        }
        (days, year, month) = (days - length, year + u32::from(month == 11), (month + 1) % 12);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dates_know_leap_days() {
        assert_eq!(date(1_709_251_199.5), [2024.0, 1.0, 29.0, 86399.5]);
        assert_eq!(date(1_709_251_200.0), [2024.0, 2.0, 1.0, 0.0]);
    }
}
