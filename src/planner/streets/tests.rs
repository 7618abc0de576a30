//! A search that proposes wrong plans cannot lose a game.

use super::{
    eval::{fitted::FITTED, weights::from_hundredths},
    safety::{
        distance_field::DistanceField,
        map::{CellIndex, Map, Route},
        plan::Plan,
        trail::{Avoid, Trail},
    },
    search::{annealer::Annealer, interface::Search},
    stages::Streets,
};
use crate::{
    planner::Planner,
    random::{Random, Stream},
    rules::{
        Cell, Edges, Foods, Mode, Moves, Obstacles, Position, Rules, STALL_LAPS, Step, Variant,
    },
};

/// Spoils a plan. The trail holds the position that the plan is for.
type Fault = fn(&mut Plan, &mut Trail, &mut Random);

const FAULTS: [(&str, Fault); 9] = [
    ("proposes nothing", |plan, _, _| *plan = Plan::default()),
    ("stops short", |plan, _, _| plan.route.truncate(plan.route.len() - 1)),
    ("jumps", |plan, _, random| {
        plan.route.remove(random.below(plan.route.len()));
    }),
    ("drives into a wall", |plan, _, _| plan.route.insert(0, CellIndex::NOWHERE)),
    ("takes any way to the food", |plan, trail, random| {
        while !trail.has_eaten()
            && let Some(next) = trail.any_move(true, Avoid::NOTHING, random)
        {
            trail.advance(next);
        }
        *plan = Plan { route: trail.route().collect(), ramps: vec![Route::new()] };
    }),
    ("forgets the ramps", |plan, _, _| plan.ramps.clear()),
    ("keeps one ramp", |plan, _, _| plan.ramps.truncate(1)),
    ("cuts the ramps short", |plan, _, _| {
        plan.ramps.iter_mut().for_each(|ramp| ramp.truncate(ramp.len() / 2));
    }),
    ("dawdles", |plan, trail, _| {
        let mut waited = 0;
        while waited < STALL_LAPS * trail.map.area()
            && let Some(next) =
                trail.best_exit(|cell| trail.is_food(cell)).filter(|&it| !trail.is_food(it))
        {
            trail.advance(next);
            waited += 1;
        }
        if trail.is_on_streets() {
            *plan = Plan::sure(trail, &[Route::new()], &mut DistanceField::new(trail.map.grid()));
        }
    }),
];

struct Broken {
    search: Annealer,
    fault: Fault,
    trail: Option<Trail>,
    random: Random,
}

impl Search for Broken {
    fn begin(&mut self, map: &Map, position: &Position, sure: &Plan) {
        self.search.begin(map, position, sure);
        self.trail.get_or_insert_with(|| Trail::new(map.clone())).load(position);
    }

    fn resume(&mut self) -> Option<Plan> {
        let mut plan = self.search.resume()?;
        // Sound plans in between take the snake off the streets, where a fault does most harm.
        if self.random.below(2) == 0 {
            (self.fault)(&mut plan, self.trail.as_mut()?, &mut self.random);
        }
        Some(plan)
    }
}

/// A cell that every line of the planner's proof enters, as late as can be, or else any empty one.
fn worst_food(planner: &Streets, position: &Position, random: &mut Random) -> Option<Cell> {
    let cells = |line: &Moves| -> Vec<_> {
        let step = |head: &mut Cell, way| {
            *head = position.board().neighbour(*head, way)?;
            Some(*head)
        };
        line.iter().scan(position.head(), step).collect()
    };
    let lines: Vec<_> = planner.proof(position).iter().map(cells).collect();
    let is_unavoidable = |cell: &Cell| lines.iter().all(|line| line.contains(cell));
    let mut traps = lines.iter().flatten().copied().filter(is_unavoidable);
    let anywhere = position.nth_empty(random.below(position.empty_count()));
    traps.rfind(|cell| position.is_free(*cell) && !position.foods().contains(cell)).or(anywhere)
}

#[test]
fn a_broken_search_cannot_lose_a_game() {
    let (plain, foods) = (Rules::default(), Foods::new(3).unwrap());
    let all = Rules { edges: Edges::Wrap, obstacles: Obstacles::Many, foods };
    let games = [
        ("6x6", plain),
        ("7x7", plain),
        ("10x9", plain),
        ("8x8", all),
        ("7x7", Rules { foods, ..plain }),
    ];
    for (name, fault) in FAULTS {
        for (seed, &(size, rules)) in (0..50).zip(games.iter().cycle()) {
            let board =
                Variant::new(Mode::Classic, size.parse().unwrap(), rules).unwrap().board(seed);
            let mut random = Random::new(Stream::Food, seed);
            let search = Annealer::new(0.02, &from_hundredths(&FITTED));
            let broken = Broken { search, fault, trail: None, random: random.clone() };
            let mut planner = Streets::with_search(&board, Box::new(broken));
            let mut position = Mode::Classic.start(board.clone());
            while position.free_count() > 0 {
                while position.foods().len() < rules.foods.count().into()
                    && let Some(food) = worst_food(&planner, &position, &mut random)
                {
                    position.place_food(food);
                }
                // A snake with a wrong proof often survives by luck, so the proof itself is examined.
                let mut heir = Streets::new(&board, 0.0);
                heir.adopt(&position, &planner.proof(&position));
                assert_eq!(heir.is_assured(), planner.is_assured(), "{name}, in {position:?}");
                let eats = (0..STALL_LAPS * board.area()).any(|_| {
                    let way = (0..10_000).find_map(|_| planner.think(&position)).expect(name);
                    assert!(planner.is_assured(), "{name}, in {position:?}");
                    assert!(position.legal_move(way).is_some(), "{name}, in {position:?}");
                    position.advance(way) == Step::Ate
                });
                assert!(eats, "{name}, in {position:?}");
            }
        }
    }
}
