### Review.

review-title = Review
review-offer = { $count ->
        [1] One thing is due for review.
       *[other] { $count } things are due for review.
    } Type `review` whenever you like.
review-count = Due for review: { $count }.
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
review-why-mistake = { $missed ->
        [yes] This gave you trouble { $when }. Watch out for one mistake: { $mistake }.
       *[no] You avoided this mistake { $when }: { $mistake }. Can you do it again?
    }
review-why-skill = { $skill } · { $missed ->
        [yes] This gave you trouble { $when }, so here is another.
       *[no] You last practised this { $when }, so it is time to refresh it.
    }
review-why-question = { $missed ->
        [yes] This question gave you trouble { $when }. Try it again.
       *[no] You once missed this question, and got it right { $when }. Can you do it again?
    }
review-why-game = Find a better move this time.
review-was-about = The mistake to avoid here was { $mistake }.
review-by-idea = The ideas that you missed, with how many questions there are on each: { $ideas }.
review-idea-count = { $idea } ({ $count })
