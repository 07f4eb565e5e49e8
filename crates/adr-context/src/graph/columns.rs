//! Sorts the records of a lineage into columns, and orders each column so that few arrows cross each other.

/// A wider picture could not be followed.
const MOST_COLUMNS: usize = 60;
/// An arrow takes a place in each column that it passes, so a tangle could need the square of its size.
const MOST_PLACES: usize = 20_000;
/// The rounds of sorting each column by its neighbours.
const ROUNDS: usize = 12;

pub(super) struct Columns {
    /// First the boxes, and then the places where an arrow passes a column.
    pub(super) places: Vec<Place>,
    /// The places of each column, from the top.
    pub(super) order: Vec<Vec<usize>>,
    /// The places that each edge runs through, from its older record.
    pub(super) routes: Vec<Vec<usize>>,
}

#[derive(Default)]
pub(super) struct Place {
    pub(super) column: usize,
    /// The places that it is joined to in the next column on each side, from the top.
    pub(super) left: Vec<usize>,
    pub(super) right: Vec<usize>,
}

/// `None` if the lineage is too large.
pub(super) fn arrange(nodes: usize, edges: &[(usize, usize)]) -> Option<Columns> {
    let column_of = assign(nodes, edges);
    let width = column_of.iter().max()? + 1;
    let passes: usize = edges
        .iter()
        .map(|&(old, new)| column_of[old].abs_diff(column_of[new]))
        .sum();
    if width > MOST_COLUMNS || nodes + passes > MOST_PLACES {
        return None;
    }
    let in_column = |column| Place {
        column,
        ..Place::default()
    };
    let mut places: Vec<Place> = column_of.iter().copied().map(in_column).collect();
    let mut routes = Vec::new();
    for &(old, new) in edges {
        let is_rightwards = column_of[old] < column_of[new];
        let (first, last) = if is_rightwards {
            (old, new)
        } else {
            (new, old)
        };
        let mut route = vec![first];
        for column in column_of[first] + 1..column_of[last] {
            route.push(places.len());
            places.push(in_column(column));
        }
        route.push(last);
        for &[left, right] in route.array_windows() {
            places[left].right.push(right);
            places[right].left.push(left);
        }
        if !is_rightwards {
            route.reverse();
        }
        routes.push(route);
    }
    let order = untangle(&mut places, width);
    Some(Columns {
        places,
        order,
        routes,
    })
}

/// The column of each node. A newer record stands right of an older one, but for one edge of each cycle.
fn assign(nodes: usize, edges: &[(usize, usize)]) -> Vec<usize> {
    let order = oldest_first(nodes, edges);
    let mut rank = vec![0; nodes];
    for (at, &node) in order.iter().enumerate() {
        rank[node] = at;
    }
    let mut later = vec![Vec::new(); nodes];
    let mut earlier = vec![0; nodes];
    for &(old, new) in edges {
        let (first, last) = if rank[old] < rank[new] {
            (old, new)
        } else {
            (new, old)
        };
        later[first].push(last);
        earlier[last] += 1;
    }
    let mut column = vec![0; nodes];
    for &node in &order {
        for &next in &later[node] {
            column[next] = column[next].max(column[node] + 1);
        }
    }
    // A record moves up to its nearest successor, if that makes its arrows no longer in all.
    for &node in order.iter().rev() {
        if later[node].len() >= earlier[node]
            && let Some(nearest) = later[node].iter().map(|&next| column[next]).min()
        {
            column[node] = nearest - 1;
        }
    }
    column
}

/// Each node before those that it leads to, as far as cycles allow: the reverse of the order in which a search leaves them.
fn oldest_first(nodes: usize, edges: &[(usize, usize)]) -> Vec<usize> {
    let mut unvisited = vec![Vec::new(); nodes];
    for &(old, new) in edges {
        unvisited[old].push(new);
    }
    let mut is_seen = vec![false; nodes];
    let mut left = Vec::new();
    for start in 0..nodes {
        if std::mem::replace(&mut is_seen[start], true) {
            continue;
        }
        let mut path = vec![start];
        while let Some(&node) = path.last() {
            match unvisited[node].pop() {
                Some(next) if !std::mem::replace(&mut is_seen[next], true) => path.push(next),
                Some(_) => {}
                None => left.extend(path.pop()),
            }
        }
    }
    left.reverse();
    left
}

/// Sorts each column by the mean row of its neighbours, in sweeps to the right and to the left.
fn untangle(places: &mut [Place], width: usize) -> Vec<Vec<usize>> {
    let mut order = vec![Vec::new(); width];
    let mut row = vec![0.0; places.len()];
    // A search along the arrows starts with each branch of the lineage kept together.
    let mut is_seen = vec![false; places.len()];
    let mut open: Vec<usize> = (0..places.len()).rev().collect();
    while let Some(place) = open.pop() {
        if !std::mem::replace(&mut is_seen[place], true) {
            let own = &places[place];
            row[place] = order[own.column].len() as f64;
            order[own.column].push(place);
            open.extend(own.left.iter().chain(&own.right).rev());
        }
    }
    for round in 0..ROUNDS {
        let is_rightwards = round % 2 == 0;
        // A place's neighbours in the column that the sweep has just sorted.
        let behind = |place: usize| {
            if is_rightwards {
                &places[place].left
            } else {
                &places[place].right
            }
        };
        for step in 0..width {
            let column = &mut order[if is_rightwards {
                step
            } else {
                width - 1 - step
            }];
            let mut means = Vec::new();
            for &place in column.iter() {
                let side = behind(place);
                if !side.is_empty() {
                    means.push((
                        side.iter().map(|&other| row[other]).sum::<f64>() / side.len() as f64,
                        place,
                    ));
                }
            }
            means.sort_by(|a, b| a.0.total_cmp(&b.0));
            // A place with no neighbour on that side keeps its row.
            let mut sorted = means.into_iter().map(|(_, place)| place);
            for (at, place) in column.iter_mut().enumerate() {
                if !behind(*place).is_empty() {
                    *place = sorted.next().unwrap_or(*place);
                }
                row[*place] = at as f64;
            }
        }
    }
    for place in places {
        place.left.sort_by(|&a, &b| row[a].total_cmp(&row[b]));
        place.right.sort_by(|&a, &b| row[a].total_cmp(&row[b]));
    }
    order
}
