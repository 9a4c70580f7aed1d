//! A chart of lines and points.

use plotters::style::text_anchor::HPos;

use super::{
    Heading,
    axis::Axis,
    sheet::{self, Drawn, LINE, Layout, MARGIN, Pen, TEXT},
};

/// The most series in a chart.
pub const MOST_SERIES: usize = 16;

pub struct Series {
    pub pen: Pen,
    pub points: Vec<(f64, f64)>,
    /// For each point or for none; those that would cover another are left out.
    pub notes: Vec<String>,
}

pub struct Lines {
    pub x: Axis,
    pub y: Axis,
    pub series: Vec<Series>,
    pub legend: Vec<(Pen, String)>,
}

impl Lines {
    pub fn draw(&self, heading: &Heading) -> Drawn<String> {
        let layout = Layout {
            left: 96,
            right: 2 * MARGIN,
            height: 380,
            x: &self.x,
            y: &self.y,
            legend: &self.legend,
        };
        sheet::draw(heading, &layout, |area, frame| {
            let mut noted: Vec<(i32, i32)> = Vec::new();
            for Series { pen, points, notes } in &self.series {
                let mut places: Vec<_> = points
                    .iter()
                    .map(|&(x, y)| frame.backend_coord(&(self.x.place(x), self.y.place(y))))
                    .collect();
                for (note, &(x, y)) in notes.iter().zip(&places) {
                    let is_free = |y: &i32| {
                        noted
                            .iter()
                            .all(|other| (other.0 - x).abs() > 44 || (other.1 - y).abs() >= LINE)
                    };
                    if let Some(y) =
                        [y + LINE, y - LINE].into_iter().find(is_free).filter(|_| !note.is_empty())
                    {
                        area.draw_text(
                            note,
                            &sheet::style(TEXT, pen.colour, HPos::Center),
                            (x, y),
                        )?;
                        noted.push((x, y));
                    }
                }
                places.dedup();
                pen.draw(area, &places)?;
            }
            Ok(())
        })
    }
}
