### Review.

review-title = Review
review-offer = { $count ->
        [1] One thing is due for review.
       *[other] { $count } things are due for review.
    } Type `review` whenever you like.
review-count = Due for review: { $count }.
review-first-few = { $count } things are due. Here are the { $first } weakest; review again for the rest.
review-nothing-yet = There is nothing to review yet: review brings back what you have practised, and your mistakes first.
review-nothing-due = Nothing is due for review today. The next review is { $days ->
        [1] tomorrow.
       *[other] in { $days } days.
    }
review-instead-shell = Run `chess-tutor` to go on with the lessons, or `chess-tutor drill` for new questions.
review-instead-repl = Go on with the lessons, or type `drill` for new questions.
review-when = { $days ->
        [0] today
        [1] yesterday
       *[other] { $days } days ago
    }
review-why-mistake = Why this one: a mistake of yours was { $mistake }. { $missed ->
        [yes] This gave you trouble { $when }.
       *[no] You avoided it { $when }; can you still?
    }
review-why-skill = Why this one: { $missed ->
        [yes] this gave you trouble { $when }.
       *[no] you last practised this { $when }, and it is time to refresh it.
    } Skill: { $skill }.
review-why-question = Why this one: { $missed ->
        [yes] it gave you trouble { $when }.
       *[no] it once gave you trouble. You got it right { $when }; can you still?
    }
review-why-game = Why this one: it comes from a game of yours, where you went wrong here.
review-was-about = That one was about an earlier mistake of yours: { $mistake }.
