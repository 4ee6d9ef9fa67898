//! The step table as comma-separated values.

use std::io::Write;

use anyhow::Result;

use super::steps::{Column, StepTable};
use crate::formats::Naming;
use crate::scene::Moment;

pub(super) fn write(out: &mut dyn Write, last: Moment, naming: Naming) -> Result<()> {
    let table = if last.step() == 0 {
        StepTable::on_paper(last, naming)
    } else {
        StepTable::new(last, naming, 4)
    };
    let mut writer = csv::Writer::from_writer(out);
    writer.write_record(table.columns.iter().copied().map(Column::title))?;
    table.rows().try_for_each(|row| writer.write_record(row))?;
    Ok(writer.flush()?)
}
