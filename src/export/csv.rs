//! The step table as comma-separated values.

use std::io::Write;

use anyhow::Result;

use super::steps::{Column, StepTable};
use crate::scene::Moment;

pub(super) fn write(out: &mut dyn Write, last: Moment) -> Result<()> {
    let table = StepTable { last, decimals: 4, lists_open: false };
    let mut writer = csv::Writer::from_writer(out);
    writer.write_record(table.columns().into_iter().map(Column::title))?;
    table.rows().try_for_each(|row| writer.write_record(row))?;
    Ok(writer.flush()?)
}
