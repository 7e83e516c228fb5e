// Generated from /openapi.json by `make api-types`. To change it, edit hosting/showing/shapes.

export interface components {
    schemas: {
        /** Act */
        Act: {
            /** Seat */
            seat: number;
            /**
             * Action
             * @example roll
             */
            action: string;
            /**
             * Version
             * @description The version that the action answers.
             */
            version: number;
        };
        /** Advice */
        Advice: {
            /** Action */
            action: string;
            /** Label */
            label: string;
            /** Chance */
            chance: number;
        };
        /** Alerting */
        Alerting: {
            /** On */
            on: boolean;
        };
        /** Amount */
        Amount: {
            /** Amount */
            amount: number;
        };
        /**
         * Answer
         * @description `space` is where on the board it is picked, if anywhere.
         */
        Answer: {
            /** Action */
            action: string;
            /** Label */
            label: string;
            /** Consequence */
            consequence: string;
            /** Cost */
            cost: number;
            /** Space */
            space: number | null;
        };
        /** Answering */
        Answering: {
            /** Position */
            position: {
                [key: string]: unknown;
            };
            /** Seat */
            seat: number;
            /**
             * Box
             * @description The position's edition, unless that is a built-in one.
             */
            box?: {
                [key: string]: unknown;
            } | null;
            /**
             * Played
             * @description What was chosen in the game, if it is from one.
             */
            played?: string | null;
            /**
             * Answer
             * @description The `action` of one of the answers. Out of turn, "wait" is one.
             * @example roll
             */
            answer: string;
        };
        /** Asking */
        Asking: {
            /** Seat */
            seat: number;
            /**
             * Version
             * @description The version that the hint is for.
             */
            version: number;
        };
        /**
         * AuctionResult
         * @description The `action` that would end the auction, and its `label`. `outbid` is there if a bot has the last word.
         */
        AuctionResult: {
            /** Action */
            action: string;
            /** Label */
            label: string;
            /** Outbid */
            outbid: string | null;
        };
        /**
         * AuctionWords
         * @description `explanation` tells passing from leaving.
         */
        AuctionWords: {
            leave: components["schemas"]["Button"];
            /** Explanation */
            explanation: string;
        };
        /**
         * Awaited
         * @description In seconds: `left` until the server answers for them, `replace_in` until the others may call a bot.
         */
        Awaited: {
            /** Seat */
            seat: number;
            /** Waited */
            waited: number;
            /** Left */
            left: number | null;
            /** Replace In */
            replace_in: number | null;
        };
        /** Bank */
        Bank: {
            /** Houses */
            houses: number;
            /** Hotels */
            hotels: number;
        };
        /**
         * Banker
         * @description `news` and `changes`, which are to each seat's cash, go back to the latest roll.
         *
         *     `amended` is as in the edition, which is out of date if they differ. `printed` is a space whose deed has just been
         *     charged by. `awaits_bot` says that the decision is a bot's own, and is not to be told for it.
         */
        Banker: {
            /** Question */
            question: string;
            /** News */
            news: components["schemas"]["NewsLine"][];
            /** Changes */
            changes: number[];
            /** Take Back */
            take_back: string | null;
            /** Amended */
            amended: string;
            /** Printed */
            printed: number | null;
            /** Awaits Bot */
            awaits_bot: boolean;
            drawing: components["schemas"]["Drawing"] | null;
            auction: components["schemas"]["SpokenAuction"] | null;
        };
        /**
         * BestBid
         * @description The highest that a person has bid aloud. `seat` is null if none of them bids.
         */
        BestBid: {
            /** Seat */
            seat: number | null;
            /**
             * Amount
             * @default 0
             */
            amount?: number;
        };
        /**
         * BidLimit
         * @description A `limit` of 0 leaves the auction, and null has the player asked again.
         */
        BidLimit: {
            /** Seat */
            seat: number;
            /** Limit */
            limit: number | null;
            /**
             * Version
             * @description The version that was seen. It is refused in a later auction.
             */
            version?: number | null;
        };
        /**
         * Blank
         * @description A blank of a sentence. `key` is its name there, and in an edition file.
         *
         *     It may hold a list of `levels` values, one for each mover. A space or a choice has `options`.
         */
        Blank: {
            /** Key */
            key: string;
            /**
             * Type
             * @enum {string}
             */
            type: "amount" | "spaces" | "space" | "choice";
            /** Default */
            default: number | string;
            /** Levels */
            levels: number;
            /** Options */
            options: components["schemas"]["BlankOption"][];
        };
        /** BlankOption */
        BlankOption: {
            /** Value */
            value: number | string;
            /** Label */
            label: string;
        };
        /** BotLevel */
        BotLevel: {
            /** Level */
            level: string;
            /** About */
            about: string;
        };
        /**
         * BoxForm
         * @description All that a box of one game may hold. `edition` is the built-in one, and `kinds` name the spaces with no figures.
         *
         *     `effects` are for any deck that is drawn from. `dealt_decks` lie on the properties, and have effects of their own.
         */
        BoxForm: {
            edition: components["schemas"]["Edition"];
            /** Property Word */
            property_word: string;
            /** Deed */
            deed: components["schemas"]["FigureField"][];
            /** Money */
            money: components["schemas"]["FigureField"][];
            /** Kinds */
            kinds: {
                [key: string]: string;
            };
            /** Colours */
            colours: string[];
            /** Pictures */
            pictures: string[];
            /** Effects */
            effects: components["schemas"]["EffectGroup"][];
            /** Dealt Decks */
            dealt_decks: {
                [key: string]: components["schemas"]["EffectGroup"][];
            };
        };
        /** Button */
        Button: {
            /** Label */
            label: string;
            /** Consequence */
            consequence: string;
        };
        /** Card */
        Card: {
            /** Deck */
            deck: string;
            /** Deck Name */
            deck_name: string;
            /** Title */
            title: string;
            /** Text */
            text: string;
            /** Rule */
            rule: string;
            /** Rules By Mover */
            rules_by_mover: string[];
            /** Keep */
            keep: string | null;
        };
        /** CardGroup */
        CardGroup: {
            /** Title */
            title: string;
            /** Cards */
            cards: components["schemas"]["CardToName"][];
        };
        /** CardToName */
        CardToName: {
            /** Action */
            action: string;
            /** Label */
            label: string;
        };
        /** Chat */
        Chat: {
            /** Seat */
            seat: number;
            /** Text */
            text: string;
        };
        /** Check */
        Check: {
            /** Legal */
            legal: boolean;
            /** Detail */
            detail: string | null;
            /** Words */
            words: string | null;
            /** Warnings */
            warnings: string[];
        };
        /**
         * CheckedBox
         * @description While there is a problem, `box` and `edition` are null. Then `box` is the content to keep and to play.
         */
        CheckedBox: {
            /** Findings */
            findings: components["schemas"]["Finding"][];
            /** Box */
            box: {
                [key: string]: unknown;
            } | null;
            edition: components["schemas"]["Edition"] | null;
        };
        /**
         * Choice
         * @description `trip` is for a ride or a move to any space. `better` marks a Free Ride that is better than paying the fare.
         */
        Choice: {
            /** Action */
            action: string;
            /** Verb */
            verb: string;
            /** Number */
            number: number;
            /** Other */
            other: number;
            /** Label */
            label: string;
            /** Consequence */
            consequence: string;
            /** Cost */
            cost: number;
            trip: components["schemas"]["Trip"] | null;
            /** Better */
            better: boolean;
        };
        /**
         * Choices
         * @description How many real choices a player made, and what they cost in all. An auction counts as one.
         */
        Choices: {
            /** Made */
            made: number;
            /** Cost */
            cost: number;
        };
        /** Claim */
        Claim: {
            /** Code */
            code: string;
            /** Token */
            token?: string | null;
        };
        /** Copying */
        Copying: {
            /**
             * Box
             * @description The whole of an edition file, as JSON.
             */
            box: {
                [key: string]: unknown;
            };
            /**
             * Titles
             * @description Those that the copy should not have.
             * @default []
             */
            titles?: string[];
        };
        /**
         * CorrectionForm
         * @description All that can be corrected at this `version`. `figures` are those of the box as it is played, by table and key.
         *
         *     `just_charged` says, by space, what a change to its deed would put right. `effects` are for the card that is being
         *     drawn, and `hands` for the count of chips; each is empty at any other time. `changes` are those made to the box.
         */
        CorrectionForm: {
            /** Version */
            version: number;
            /** Facts */
            facts: components["schemas"]["Fact"][];
            /** Deed */
            deed: components["schemas"]["FigureField"][];
            /** Money */
            money: components["schemas"]["FigureField"][];
            /** Figures */
            figures: {
                [key: string]: {
                    [key: string]: unknown;
                };
            };
            /** Just Charged */
            just_charged: {
                [key: string]: string;
            };
            /** Effects */
            effects: components["schemas"]["EffectGroup"][];
            /** Hands */
            hands: components["schemas"]["HandToCount"][];
            /** Changes */
            changes: string[];
        };
        /** Corrections */
        Corrections: {
            /**
             * Seat
             * @description Any seat that the token holds.
             */
            seat: number;
            /**
             * Version
             * @description That of the form which was filled in.
             */
            version: number;
            /**
             * Facts
             * @description In the order they were entered.
             * @default []
             */
            facts?: components["schemas"]["EnteredFact"][];
            payment?: components["schemas"]["EnteredPayment"] | null;
            /**
             * Check Only
             * @default false
             */
            check_only?: boolean;
        };
        /** CountedChips */
        CountedChips: {
            /**
             * Seat
             * @description Any seat that the token holds.
             */
            seat: number;
            /**
             * Version
             * @description That of the form which was filled in.
             */
            version: number;
            /**
             * Hands
             * @description The values of each seat's chips.
             */
            hands: number[][];
        };
        /** Created */
        Created: {
            /** Id */
            id: string;
            /** Token */
            token: string;
        };
        /** Deal */
        Deal: {
            /** Transfers */
            transfers: components["schemas"]["Transfer"][];
            /** Proposer */
            proposer: number;
            /** Words */
            words: string;
            /** Warnings */
            warnings: string[];
        };
        /** Decision */
        Decision: {
            /** Kind */
            kind: string;
            /** Seat */
            seat: number;
            /** Space */
            space: number | null;
            /** Amount */
            amount: number | null;
            /** Other */
            other: number | null;
            /** Action */
            action: string | null;
        };
        /**
         * Dice
         * @description `commitment` is the SHA-256 of `key`, which is null until the game is over.
         */
        Dice: {
            /** Commitment */
            commitment: string;
            /** Entropy */
            entropy: string[];
            /** Key */
            key: string | null;
        };
        /**
         * Drawing
         * @description The cards of the `deck` that may have been drawn, by what they do.
         */
        Drawing: {
            /** Deck */
            deck: string;
            /** Groups */
            groups: components["schemas"]["CardGroup"][];
        };
        /** DrawnCard */
        DrawnCard: {
            /** Name */
            name: string;
            /** Seat */
            seat: number;
        };
        /**
         * Edition
         * @description `house_rules` are those that a new game may have, and `in_force` those that this game has.
         *
         *     `pitch` is the line on the box and `motto` the one on the board. `topics` are the `reminder`, with headings apart.
         *     `tips` are keyed by an event's kind, a payment's reason, or "ask-" and a decision's kind.
         *     `amended` is a digest of what a game on a real board has changed in it, or empty.
         */
        Edition: {
            /** Name */
            name: string;
            /** Title */
            title: string;
            /** Owner */
            owner: string | null;
            /** Game */
            game: string;
            /** Built In */
            built_in: boolean;
            /** Amended */
            amended: string;
            /** Symbol */
            symbol: string;
            money: components["schemas"]["MoneyMarks"];
            /** Aim */
            aim: string;
            /** Pitch */
            pitch: string;
            /** Motto */
            motto: string;
            figures: components["schemas"]["Figures"];
            /** Spaces */
            spaces: components["schemas"]["Space"][];
            /** Cards */
            cards: {
                [key: string]: components["schemas"]["Card"];
            };
            /** Sources */
            sources: components["schemas"]["Source"][];
            /** Reminder */
            reminder: string[];
            /** Topics */
            topics: components["schemas"]["Topic"][];
            /** Tips */
            tips: {
                [key: string]: string;
            };
            auction: components["schemas"]["AuctionWords"];
            /** House Rules */
            house_rules: components["schemas"]["HouseRule"][];
            /** In Force */
            in_force: components["schemas"]["RuleInForce"][];
        };
        /** EffectGroup */
        EffectGroup: {
            /** Title */
            title: string;
            /** Kinds */
            kinds: components["schemas"]["Entry"][];
        };
        /**
         * Ending
         * @description `scores` are by seat, and `standings` in order, the winners first.
         */
        Ending: {
            /** How */
            how: string;
            /** Scores */
            scores: number[];
            /** Standings */
            standings: components["schemas"]["Result"][];
            /** Throws */
            throws: components["schemas"]["Throws"][];
            /** Experience */
            experience?: components["schemas"]["Experience"][];
            /** Race */
            race?: number[][];
        };
        /** EnteredFact */
        EnteredFact: {
            /** What */
            what: string;
            /**
             * About
             * @default
             */
            about?: string;
            /** Value */
            value: string;
        };
        /**
         * EnteredPayment
         * @description Null is the bank.
         */
        EnteredPayment: {
            /** Payer */
            payer: number | null;
            /** Payee */
            payee: number | null;
            /**
             * Amount
             * @description As it was typed.
             * @example 7.5k
             */
            amount: string;
        };
        /**
         * Entry
         * @description An effect, whose `id` is its `do`, or a card to `keep`. An effect that `moves` must be its card's last.
         */
        Entry: {
            /** Id */
            id: string;
            /** Keep */
            keep: boolean;
            /** Moves */
            moves: boolean;
            /**
             * Group
             * @enum {string}
             */
            group: "money-in" | "money-out" | "move" | "chips" | "property" | "keep" | "other";
            /** Sentence */
            sentence: string;
            /** Blanks */
            blanks: components["schemas"]["Blank"][];
        };
        /**
         * Event
         * @description Each kind has only its own facts, which `docs/python.md` lists.
         */
        Event: {
            /** Kind */
            kind: string;
            /** Text */
            text: string | null;
            /** Seat */
            seat?: number;
            /** Space */
            space?: number | null;
            /** Origin */
            origin?: number;
            /** Dice */
            dice?: number[];
            /** Purpose */
            purpose?: string;
            /** By */
            by?: string;
            /** Payer */
            payer?: number | null;
            /** Payee */
            payee?: number | null;
            /** Giver */
            giver?: number | null;
            /** Taker */
            taker?: number | null;
            /** Amount */
            amount?: number;
            /** Reason */
            reason?: string;
            /** Card */
            card?: string;
            /** Level */
            level?: number;
            /** Before */
            before?: number;
            /** Number */
            number?: number;
            /** Value */
            value?: number | null;
            /** Answer */
            answer?: string;
            /** Excuse */
            excuse?: string;
            /** Lapsed */
            lapsed?: boolean;
        };
        /** Experience */
        Experience: {
            /** Chips */
            chips: number[];
            /** Destinations */
            destinations: components["schemas"]["Points"][];
        };
        /**
         * Fact
         * @description One thing that can be corrected, about a seat, a space or (if null) the whole table.
         *
         *     `now` has its value for each seat or property, or under "" for the table. Values are text, as `correct` takes them.
         *     `by_colour` says that it can only be judged together with the rest of its colour.
         */
        Fact: {
            /** What */
            what: string;
            /** About */
            about: ("seat" | "space") | null;
            /**
             * Kind
             * @enum {string}
             */
            kind: "amount" | "count" | "switch" | "choice" | "seat" | "space" | "cards";
            /** Label */
            label: string;
            /** Hint */
            hint: string;
            /** By Colour */
            by_colour: boolean;
            /** Options */
            options: components["schemas"]["FactOption"][];
            /** Now */
            now: {
                [key: string]: string;
            };
        };
        /**
         * FactOption
         * @description `also` is what choosing it makes of other facts about the same seat or space.
         */
        FactOption: {
            /** Value */
            value: string;
            /** Label */
            label: string;
            /** Also */
            also: {
                [key: string]: string;
            };
        };
        /**
         * FigureField
         * @description A figure that is a list has a label for each of its `parts`, of which the first `least_parts` must be given.
         *
         *     `table` is the file's table that holds it. A deed's figure is `shared` if its colour may give it.
         */
        FigureField: {
            /** Table */
            table: string;
            /** Key */
            key: string;
            /** Label */
            label: string;
            /** Parts */
            parts: string[];
            /** Least Parts */
            least_parts: number;
            /** Shared */
            shared: boolean;
        };
        /**
         * Figures
         * @description `deal_sides` is the most players that one deal may have. Each game has only some of the rest.
         */
        Figures: {
            /** Starting Cash */
            starting_cash: number;
            /** Bail */
            bail: number;
            /** Deal Sides */
            deal_sides: number;
            /** Goal */
            goal?: number;
            /** Salaries */
            salaries?: number[];
            /** Upgrade Cost */
            upgrade_cost?: number;
            /** Bid Step */
            bid_step?: number;
            /** Houses */
            houses?: number;
            /** Hotels */
            hotels?: number;
            /** Salary */
            salary?: number;
            /** Fare */
            fare?: number;
            /** Chips */
            chips?: number[];
        };
        /**
         * Finding
         * @description A problem, or with `warning` a likely slip that can still be played. `path` leads to its field.
         */
        Finding: {
            /** Path */
            path: (string | number)[];
            /** Message */
            message: string;
            /** Warning */
            warning: boolean;
        };
        /** FoundPuzzle */
        FoundPuzzle: {
            /** Position */
            position: {
                [key: string]: unknown;
            };
            /** Seat */
            seat: number;
            /** Topic */
            topic: string;
        };
        /** GoBack */
        GoBack: {
            /**
             * Version
             * @description That of one of the game's `decisions`.
             */
            version: number;
        };
        /**
         * Habit
         * @description One way of choosing that cost a player again and again. `text` is the evidence.
         *
         *     `turn` and `version` are those of the costliest time, and `reason` says what was better then, if that is clear.
         */
        Habit: {
            /** Seat */
            seat: number;
            /** About */
            about: string;
            /** Cost */
            cost: number;
            /** Title */
            title: string;
            /** Text */
            text: string;
            /** Turn */
            turn: number;
            /** Version */
            version: number;
            /** Reason */
            reason: string | null;
        };
        /**
         * HandToCount
         * @description `chips` are null until they are counted. `other_score` is what the player scores without them.
         */
        HandToCount: {
            /** Held */
            held: number;
            /** Chips */
            chips: number[] | null;
            /** Other Score */
            other_score: number;
        };
        /**
         * Hint
         * @description `options` are in order of their chance to win, and `best` is the action of the first.
         *
         *     `guessed` says what it had to guess on a real board, and is null in any other game.
         */
        Hint: {
            /** Best */
            best: string;
            /** Reason */
            reason: string;
            /** Guessed */
            guessed: string | null;
            /** Options */
            options: components["schemas"]["Advice"][];
        };
        /** Hold */
        "Hold-Input": {
            /** Seat */
            seat: number;
            /** On */
            on: boolean;
        };
        /** Hold */
        "Hold-Output": {
            /** Seat */
            seat: number;
            /**
             * Why
             * @enum {string}
             */
            why: "courtesy" | "asked";
            /** Text */
            text: string;
            /** Left */
            left: number | null;
        };
        /**
         * HouseRule
         * @description `default` is the value that leaves the edition as it is.
         */
        HouseRule: {
            /** Key */
            key: string;
            /**
             * Kind
             * @enum {string}
             */
            kind: "switch" | "amount" | "count";
            /** Label */
            label: string;
            /** Explanation */
            explanation: string;
            /** Game */
            game: string | null;
            /** Default */
            default: number | boolean;
            /** Least */
            least: number;
            /** Most */
            most: number;
        };
        /**
         * Invitation
         * @description `qr` is an SVG image, as a data URL. If `local_only`, no other device can reach this server.
         */
        Invitation: {
            /** Url */
            url: string;
            /** Qr */
            qr: string;
            /** Local Only */
            local_only: boolean;
        };
        /** Join */
        Join: {
            /** Entropy */
            entropy?: string | null;
            /**
             * Name
             * @description 1 to 40 characters, once tidied.
             */
            name: string;
            /** Piece */
            piece?: string | null;
            /** Token */
            token?: string | null;
        };
        /** Keeping */
        Keeping: {
            /** Game */
            game: string;
            /**
             * Box
             * @description The box to keep the changes in. Without one, a new one is made.
             */
            box?: {
                [key: string]: unknown;
            } | null;
            /**
             * Kept
             * @description As last answered.
             * @default []
             */
            kept?: string[];
            /**
             * Titles
             * @description Those that a new box should not have.
             * @default []
             */
            titles?: string[];
        };
        /**
         * KeptBox
         * @description A box with a game's changes in it. `kept` names those that have been dealt with, to send back next time.
         */
        KeptBox: {
            /** Content */
            content: {
                [key: string]: unknown;
            };
            edition: components["schemas"]["Edition"];
            /** Kept */
            kept: string[];
            /** Left Out */
            left_out: string[];
        };
        /**
         * KnownPositions
         * @description Each position holds what its seat knew, with all else dealt afresh. `box` is null for a built-in edition.
         */
        KnownPositions: {
            /** Positions */
            positions: {
                [key: string]: unknown;
            }[];
            /** Box */
            box: {
                [key: string]: unknown;
            } | null;
        };
        /**
         * Ledger
         * @description A player's `Luck` as it is shown: in whole points that still add up from `start` to `end`, and in words.
         */
        Ledger: {
            /** Start */
            start: number;
            /** Dice */
            dice: number;
            /** Own Choices */
            own_choices: number;
            /** Others Choices */
            others_choices: number;
            /** Off Record */
            off_record: number;
            /** End */
            end: number;
            /** Text */
            text: string;
        };
        /**
         * Line
         * @description A notice from the server has no seat.
         */
        Line: {
            /** Number */
            number: number;
            /** Seat */
            seat: number | null;
            /** Name */
            name: string | null;
            /** Text */
            text: string;
        };
        /** Link */
        Link: {
            /** Code */
            code: string;
            /** Url */
            url: string;
            /** Qr */
            qr: string;
        };
        /** Listing */
        Listing: {
            /** Games */
            games: components["schemas"]["Owned"][];
        };
        /**
         * Luck
         * @description How a player got from their `start` to their last chance. The parts add up to the difference.
         *
         *     `off_record` is for a real board: corrections, and the deals and auctions that were held aloud.
         */
        Luck: {
            /** Dice */
            dice: number;
            /** Own Choices */
            own_choices: number;
            /** Others Choices */
            others_choices: number;
            /** Off Record */
            off_record: number;
        };
        /**
         * Marked
         * @description `reason` sets the best answer against the one that was given, or else against another. The best comes first.
         */
        Marked: {
            /**
             * Grade
             * @enum {string}
             */
            grade: "best" | "as-good" | "worse";
            /** Verdict */
            verdict: string;
            /** Reason */
            reason: string;
            /** Answers */
            answers: components["schemas"]["MarkedAnswer"][];
        };
        /**
         * MarkedAnswer
         * @description A `rough` chance comes from far fewer games.
         */
        MarkedAnswer: {
            /** Action */
            action: string;
            /** Label */
            label: string;
            /** Chance */
            chance: number;
            /** Rough */
            rough: boolean;
        };
        /**
         * Mistake
         * @description A costly choice, made after `version` actions. `better` is None where it was better to do nothing.
         *
         *     `reason` says why the other was better, and `on_chart` how the cost squares with the chances of that turn.
         */
        Mistake: {
            /** Seat */
            seat: number;
            /** Turn */
            turn: number;
            /** Version */
            version: number;
            /** Played */
            played: string;
            /** Better */
            better: string | null;
            /** Cost */
            cost: number;
            /** Question */
            question: string;
            /** Played Label */
            played_label: string;
            /** Better Label */
            better_label: string;
            /** Reason */
            reason: string;
            /** On Chart */
            on_chart: string;
        };
        /**
         * Moment
         * @description A turn that moved `seat`'s chance by `swing`.
         */
        Moment: {
            /** Turn */
            turn: number;
            /** Version */
            version: number;
            /** Seat */
            seat: number;
            /** Swing */
            swing: number;
            /** Story */
            story: string;
        };
        /** Moments */
        Moments: {
            /** Moments */
            moments: components["schemas"]["SeatAt"][];
        };
        /**
         * MoneyMarks
         * @description What stands on each side of an amount's digits. `short` allows 55k for 55,000.
         */
        MoneyMarks: {
            /** Before */
            before: string;
            /** After */
            after: string;
            /** Short */
            short: boolean;
        };
        /**
         * Move
         * @description Version 0 is the set-up. Events are as a spectator knows them, each with its `text`.
         *
         *     Where a bot has lately declined an offer, its `answered` event has an `excuse` too.
         */
        Move: {
            /** Version */
            version: number;
            /** Seat */
            seat: number | null;
            /** Action */
            action: string | null;
            /** Events */
            events: components["schemas"]["Event"][];
        };
        /**
         * Moved
         * @description A seat that this token once held. It may be reclaimed if the others moved it.
         */
        Moved: {
            /** Seat */
            seat: number;
            /** May Reclaim */
            may_reclaim: boolean;
        };
        /** NewGame */
        NewGame: {
            /**
             * Edition
             * @description The name of one on offer.
             * @default
             * @example millionaire
             */
            edition?: string;
            /**
             * Box
             * @description An edition of your own, in place of `edition`.
             */
            box?: {
                [key: string]: unknown;
            } | null;
            /**
             * Players
             * @description A name, "bot:LEVEL", or null for an open seat.
             * @example [
             *       "Ana",
             *       null,
             *       "bot:steady"
             *     ]
             */
            players: (string | null)[];
            /** First */
            first?: number | null;
            /**
             * Rules
             * @description House rules.
             */
            rules?: {
                [key: string]: unknown;
            } | null;
            /** Pieces */
            pieces?: (string | null)[] | null;
            /**
             * Pace
             * @description The milliseconds that a bot waits before a roll.
             * @default 0
             */
            pace?: number;
            /**
             * Courtesy
             * @description Bots hold their roll for a person who has just become able to build.
             * @default false
             */
            courtesy?: boolean;
            /** Clock */
            clock?: number | null;
            /**
             * Hints
             * @description By default they are on, unless a seat is open.
             */
            hints?: boolean | null;
            /**
             * Over Days
             * @description For friends who are not there at the same time. Otherwise it is live.
             * @default false
             */
            over_days?: boolean;
            /**
             * Turn Days
             * @description Over days, how long a turn may take. Null is any time.
             */
            turn_days?: (1 | 3) | null;
            /**
             * Real Board
             * @description The players have the board, and tell their throws and cards.
             * @default false
             */
            real_board?: boolean;
        };
        /**
         * NewsLine
         * @description A "move" is for a piece, and a "chore" for the rest of the cardboard. It is `fresh` until a person next acts.
         */
        NewsLine: {
            /**
             * Kind
             * @enum {string}
             */
            kind: "dice" | "move" | "money" | "chore" | "note";
            /** Seat */
            seat: number | null;
            /** Text */
            text: string;
            /** Space */
            space: number | null;
            /** Dice */
            dice: number[];
            /** Fresh */
            fresh: boolean;
        };
        /** Occupant */
        Occupant: {
            /** Bot */
            bot: string | null;
            /** Piece */
            piece?: string | null;
        };
        /**
         * Options
         * @description What a seat can do. `forced` is the one action, where there is no real choice. `limit` is its bid limit.
         *
         *     `hopeless` says that raising everything would not cover the price, bid or debt that the seat is asked for.
         */
        Options: {
            /** Choices */
            choices: components["schemas"]["Choice"][];
            /** May Offer */
            may_offer: boolean;
            /** May Counter */
            may_counter: boolean;
            /** May Hold */
            may_hold: boolean;
            /** Forced */
            forced: string | null;
            /** Forced Why */
            forced_why: string | null;
            /** Hopeless */
            hopeless: boolean;
            /** Limit */
            limit: number | null;
            take_back: components["schemas"]["TakeBack"] | null;
        };
        /**
         * Outcome
         * @description If there are `findings`, nothing has changed. `note` is for the players.
         */
        Outcome: {
            /** Findings */
            findings: components["schemas"]["Finding"][];
            /** Note */
            note: string;
        };
        /** Owned */
        Owned: {
            /** Id */
            id: string;
            /** Token */
            token: string;
        };
        /** PastBoard */
        PastBoard: {
            view: components["schemas"]["View"];
            /** Rents */
            rents: {
                [key: string]: number;
            };
        };
        /**
         * PastDecision
         * @description `version` is that of the game just before it.
         */
        PastDecision: {
            /** Version */
            version: number;
            /** Seat */
            seat: number;
            /** Turn */
            turn: number;
            /** Label */
            label: string;
        };
        /**
         * Player
         * @description `chips` are their values, or how many there are where they are face down.
         */
        Player: {
            /** Name */
            name: string;
            /** Cash */
            cash: number;
            /** At */
            at: number;
            /** Jail */
            jail: number | null;
            /** Owns */
            owns: number[];
            /** Cards */
            cards: string[];
            /** Mover */
            mover?: number;
            /** Out */
            out?: boolean;
            /** Chips */
            chips?: number | number[];
        };
        /** PlayingOn */
        PlayingOn: {
            /** Seat */
            seat: number;
            /**
             * Version
             * @description The number of actions that had been played.
             */
            version: number;
            /**
             * Bot
             * @description It plays the other people's seats. Bots keep their own.
             * @default steady
             * @example steady
             */
            bot?: string;
            /**
             * Pace
             * @description The milliseconds that a bot waits before a roll.
             * @default 0
             */
            pace?: number;
        };
        /** Points */
        Points: {
            /** Space */
            space: number;
            /** Points */
            points: number;
        };
        /** PrintedFigures */
        PrintedFigures: {
            /**
             * Seat
             * @description Any seat that the token holds.
             */
            seat: number;
            /**
             * Version
             * @description That of the form which was filled in.
             */
            version: number;
            /**
             * Figures
             * @description Part of a box.
             * @example {
             *       "board": {
             *         "5": {
             *           "price": "20"
             *         }
             *       }
             *     }
             */
            figures: {
                [key: string]: unknown;
            };
            /**
             * Put Right
             * @description Whether what was just charged for that space follows the new figure.
             * @default true
             */
            put_right?: boolean;
        };
        /** Problem */
        Problem: {
            /** Detail */
            detail: string;
        };
        /** PushKey */
        PushKey: {
            /** Key */
            key: string | null;
        };
        /** Puzzle */
        Puzzle: {
            /** Position */
            position: {
                [key: string]: unknown;
            };
            /** Seat */
            seat: number;
            /**
             * Box
             * @description The position's edition, unless that is a built-in one.
             */
            box?: {
                [key: string]: unknown;
            } | null;
            /**
             * Played
             * @description What was chosen in the game, if it is from one.
             */
            played?: string | null;
        };
        /**
         * PuzzleSearch
         * @description `found` is null if the time ran out. Another seed may do better.
         */
        PuzzleSearch: {
            found: components["schemas"]["FoundPuzzle"] | null;
        };
        /** Question */
        Question: {
            view: components["schemas"]["View"];
            /** Rents */
            rents: {
                [key: string]: number;
            };
            /** Rent Notes */
            rent_notes: {
                [key: string]: string;
            };
            bank: components["schemas"]["Bank"] | null;
            edition: components["schemas"]["Edition"];
            /** Question */
            question: string;
            /** Warnings */
            warnings: string[];
            /** Answers */
            answers: components["schemas"]["Answer"][];
        };
        /**
         * ReadFile
         * @description An edition file's `box`, with `warnings` of likely slips, or else its `problems`.
         *
         *     `draft` is the box with those problems in it, if the editor can put them all right.
         */
        ReadFile: {
            box: components["schemas"]["SoundBox"] | null;
            /** Problems */
            problems: string[];
            /** Warnings */
            warnings: string[];
            /** Draft */
            draft: {
                [key: string]: unknown;
            } | null;
        };
        /** Ready */
        Ready: {
            /** Entropy */
            entropy?: string | null;
        };
        /**
         * Replay
         * @description Some of a game's `total` steps, from number `start`. `turns` are the numbers of those that begin a turn.
         */
        Replay: {
            /** Start */
            start: number;
            /** Total */
            total: number;
            /** Turns */
            turns: number[];
            /** Steps */
            steps: components["schemas"]["ReplayStep"][];
            /** Notice */
            notice: string | null;
        };
        /**
         * ReplayStep
         * @description The board after one action, which `lines` tell of. The first step is the set-up, and has no `seat`.
         */
        ReplayStep: {
            view: components["schemas"]["View"];
            /** Rents */
            rents: {
                [key: string]: number;
            };
            /** Rent Notes */
            rent_notes: {
                [key: string]: string;
            };
            bank: components["schemas"]["Bank"] | null;
            /** Version */
            version: number;
            /** Turn */
            turn: number;
            /** Seat */
            seat: number | null;
            /** Lines */
            lines: string[];
            /** Dice */
            dice: number[] | null;
            card: components["schemas"]["DrawnCard"] | null;
        };
        /**
         * Result
         * @description One player's result. `notes` tell of a tie that cash broke, or a chip for being in Jail at the end.
         */
        Result: {
            /** Seat */
            seat: number;
            /** Place */
            place: number;
            /** Won */
            won: boolean;
            /** Score */
            score: string;
            /** Notes */
            notes: string[];
        };
        /**
         * Review
         * @description What `passgo review --json` gives, with `boards`: a spectator's `view` and the `rents`, by version.
         */
        Review: {
            /** Notice */
            notice: string | null;
            /** Method */
            method: string;
            /** Baseline */
            baseline: string;
            /** Start */
            start: number[];
            /** Chances */
            chances: number[][];
            /** Turns */
            turns: number[];
            /** Versions */
            versions: number[];
            /** Moments */
            moments: components["schemas"]["Moment"][];
            /** Luck */
            luck: components["schemas"]["Luck"][];
            /** Ledger */
            ledger: components["schemas"]["Ledger"][];
            /** Luck Note */
            luck_note: string;
            /** Choices */
            choices: components["schemas"]["Choices"][];
            /** Mistakes */
            mistakes: components["schemas"]["Mistake"][];
            /** Habits */
            habits: components["schemas"]["Habit"][];
            /** Boards */
            boards: {
                [key: string]: components["schemas"]["PastBoard"];
            };
        };
        /**
         * Reviewing
         * @description `done` of the `total` actions have been judged; it is null until the work begins.
         */
        Reviewing: {
            /** Done */
            done: number | null;
            /** Total */
            total: number;
            review: components["schemas"]["Review"] | null;
        };
        /** RuleInForce */
        RuleInForce: {
            /** Label */
            label: string;
            /** Explanation */
            explanation: string;
        };
        /**
         * ScoreSheet
         * @description `ending` is null if there are `findings`. `level` are the seats whose order only cash can settle.
         */
        ScoreSheet: {
            /** Findings */
            findings: components["schemas"]["Finding"][];
            ending: components["schemas"]["Ending"] | null;
            /** Level */
            level: number[];
            /** Headline */
            headline: string;
        };
        /** ScoredPlayer */
        ScoredPlayer: {
            /**
             * Name
             * @description 1 to 40 characters, once tidied.
             * @default
             */
            name?: string;
            /**
             * Owns
             * @default []
             */
            owns?: number[];
            /**
             * Chips
             * @default []
             */
            chips?: number[];
            /**
             * Cash
             * @description As it was typed.
             * @default
             * @example 7.5k
             */
            cash?: string;
        };
        /** Scoring */
        Scoring: {
            /**
             * Edition
             * @description The name of one on offer.
             * @default
             * @example millennials
             */
            edition?: string;
            /**
             * Box
             * @description An edition of your own, in place of `edition`.
             */
            box?: {
                [key: string]: unknown;
            } | null;
            /** Players */
            players: components["schemas"]["ScoredPlayer"][];
            /**
             * Deeds
             * @description Printed figures that differ.
             * @default {}
             * @example {
             *       "5": {
             *         "experience": 2
             *       }
             *     }
             */
            deeds?: {
                [key: string]: unknown;
            };
        };
        /** SeatAt */
        SeatAt: {
            /** Seat */
            seat: number;
            /**
             * Version
             * @description The number of actions that had been played.
             */
            version: number;
        };
        /**
         * SeatState
         * @description `stand_in` is a person's seat that a bot plays for now. `expected` is kept for someone, at a rematch.
         */
        SeatState: {
            /** Name */
            name: string | null;
            /** Piece */
            piece: string | null;
            /** Bot */
            bot: string | null;
            /** Open */
            open: boolean;
            /** Yours */
            yours: boolean;
            /** Present */
            present: boolean;
            /** Stand In */
            stand_in: boolean;
            /** Expected */
            expected: boolean;
        };
        /** Seated */
        Seated: {
            /** Seat */
            seat: number;
            /** Token */
            token: string;
        };
        /** Seeking */
        Seeking: {
            /**
             * Edition
             * @description A built-in one.
             * @example millionaire
             */
            edition: string;
            /** Seed */
            seed: number;
            /**
             * Recent
             * @description The topics of the latest puzzles, earliest first.
             * @default []
             */
            recent?: string[];
        };
        /**
         * Settings
         * @description What is left out stays as it is. A `clock` of null turns it off.
         */
        Settings: {
            /** Pace */
            pace?: number | null;
            /** Paused */
            paused?: boolean | null;
            /** Courtesy */
            courtesy?: boolean | null;
            /** Clock */
            clock?: number | null;
        };
        /** Shelf */
        Shelf: {
            /** Editions */
            editions: components["schemas"]["Edition"][];
            /** Bots */
            bots: components["schemas"]["BotLevel"][];
        };
        /**
         * SoundBox
         * @description A box that can be played: its `content` as passgo spells it, and the `edition` that it gives.
         */
        SoundBox: {
            /** Content */
            content: {
                [key: string]: unknown;
            };
            edition: components["schemas"]["Edition"];
        };
        /** Source */
        Source: {
            /** Status */
            status: string;
            /** About */
            about: string;
        };
        /**
         * Space
         * @description `mortgage_terms` say what a mortgage raises and costs. `mortgage_note` goes with the space while it has one.
         */
        Space: {
            /** Number */
            number: number;
            /** Name */
            name: string;
            /** Kind */
            kind: string;
            /** About */
            about: string;
            /** Picture */
            picture?: string;
            /** Deck */
            deck?: string;
            /** Colour */
            colour?: string;
            /** Group */
            group?: number[];
            /** Price */
            price?: number;
            /** Rents */
            rents?: number[];
            /** Whole Colour Rent */
            whole_colour_rent?: number;
            /** House Cost */
            house_cost?: number;
            /** Mortgage */
            mortgage?: number;
            /** Redeem */
            redeem?: number;
            /** Mortgage Terms */
            mortgage_terms?: string;
            /** Mortgage Note */
            mortgage_note?: string;
            /** Visit Cost */
            visit_cost?: number;
            /** Experience */
            experience?: number;
            /** Pair Experience */
            pair_experience?: number;
        };
        /** SpokenAuction */
        SpokenAuction: {
            /** Lowest */
            lowest: number;
            /** Step */
            step: number;
        };
        /**
         * State
         * @description `version` counts actions, and `revision` every change. `view` is null until play starts.
         *
         *     `waiting_for` are the people whose move it is. `hold_left` is, by seat, the seconds for which it can still hold
         *     the roll in this turn, or null for no limit. `cut_short` says why a game that is not over can go no further.
         */
        State: {
            /** Version */
            version: number;
            /** Started */
            started: boolean;
            /** Actor */
            actor: number | null;
            /** Over */
            over: boolean;
            /** Winners */
            winners: number[];
            /** Question */
            question: string;
            /** Rents */
            rents: {
                [key: string]: number;
            };
            /** Rent Notes */
            rent_notes: {
                [key: string]: string;
            };
            bank: components["schemas"]["Bank"] | null;
            deal: components["schemas"]["Deal"] | null;
            ending: components["schemas"]["Ending"] | null;
            banker: components["schemas"]["Banker"] | null;
            /** Id */
            id: string;
            /** Revision */
            revision: number;
            /** Legal */
            legal: string[];
            view: components["schemas"]["View"] | null;
            /** Seats */
            seats: components["schemas"]["SeatState"][];
            /** Mine */
            mine: {
                [key: string]: components["schemas"]["Options"];
            };
            /** Moves */
            moves: components["schemas"]["Move"][];
            /** Host */
            host: boolean;
            /** Online */
            online: boolean;
            /** Hints */
            hints: boolean;
            /** Pace */
            pace: number;
            /** Paused */
            paused: boolean;
            /** Pause Asked */
            pause_asked: number[];
            /** Clock */
            clock: number | null;
            /** Over Days */
            over_days: boolean;
            /** Turn Days */
            turn_days: number | null;
            /** Waiting For */
            waiting_for: number[];
            /** Hold Left */
            hold_left: {
                [key: string]: number | null;
            };
            /** Moved */
            moved: components["schemas"]["Moved"][];
            /** Cut Short */
            cut_short: string | null;
            /** Holds */
            holds: components["schemas"]["Hold-Output"][];
            awaited: components["schemas"]["Awaited"] | null;
            dice: components["schemas"]["Dice"] | null;
            /** Rematch */
            rematch: string | null;
            /** Practice */
            practice: boolean;
            /** May Go Back */
            may_go_back: boolean;
        };
        /**
         * Subscription
         * @description A browser's `PushSubscription`, as its `toJSON` gives it.
         */
        Subscription: {
            /** Endpoint */
            endpoint: string;
            keys: components["schemas"]["SubscriptionKeys"];
        };
        /** SubscriptionKeys */
        SubscriptionKeys: {
            /** P256Dh */
            p256dh: string;
            /** Auth */
            auth: string;
        };
        /**
         * Summary
         * @description `updated` is in seconds since 1970. `damaged` says why a game cannot be read, and then most keys are empty.
         */
        Summary: {
            /** Id */
            id: string;
            /** Edition */
            edition: string;
            /** Title */
            title: string;
            /** Game */
            game: string;
            /** Seats */
            seats: components["schemas"]["SeatState"][];
            /** Started */
            started: boolean;
            /** Over */
            over: boolean;
            /** Winners */
            winners: number[];
            /** Turns */
            turns: number;
            /** Updated */
            updated: number;
            /** Version */
            version: number;
            /** Over Days */
            over_days: boolean;
            /** Your Move */
            your_move: boolean;
            /** May Delete */
            may_delete: boolean;
            /** Moved */
            moved: components["schemas"]["Moved"][];
            /** Practice */
            practice: boolean;
            /** Real Board */
            real_board: boolean;
            /** Host */
            host: boolean;
            /** Online */
            online: boolean;
            /** Damaged */
            damaged: string | null;
        };
        /**
         * TakeBack
         * @description What the action `take-back` would undo: "the sale of Yoga Studio".
         */
        TakeBack: {
            /** Label */
            label: string;
        };
        /**
         * Throws
         * @description How often each total from 2 to 12 came up, and how often it would on average.
         */
        Throws: {
            /** Counts */
            counts: number[];
            /** Expected */
            expected: number[];
            /** Doubles */
            doubles: number;
        };
        /** Topic */
        Topic: {
            /** Topic */
            topic: string;
            /** Rule */
            rule: string;
        };
        /** Transfer */
        Transfer: {
            /** Giver */
            giver: number;
            /** Taker */
            taker: number;
            /** Cash */
            cash: number;
            /** Spaces */
            spaces: number[];
            /** Jail Cards */
            jail_cards: number;
        };
        /** Trial */
        Trial: {
            /** Seat */
            seat: number;
            /**
             * Action
             * @example roll
             */
            action: string;
        };
        /** TrialFinding */
        TrialFinding: {
            /** Topic */
            topic: string;
            /** Words */
            words: string;
            /** Warning */
            warning: boolean;
        };
        /** TrialReport */
        TrialReport: {
            /** Verdict */
            verdict: string;
            /** Findings */
            findings: components["schemas"]["TrialFinding"][];
            /** Rows */
            rows: components["schemas"]["TrialRow"][];
            /** Method */
            method: string;
        };
        /** TrialRow */
        TrialRow: {
            /** Label */
            label: string;
            /** Own */
            own: string;
            /** Built In */
            built_in: string;
        };
        /**
         * Trip
         * @description A `fare` is paid to get there. A `price` is asked on arrival, for the `kind` of thing, if any is.
         */
        Trip: {
            /** Fare */
            fare: number;
            /** Kind */
            kind: ("buy" | "visit" | "rent") | null;
            /** Price */
            price: number;
            /** Affordable */
            affordable: boolean;
        };
        /**
         * Trying
         * @description `done` of the `total` games have been played; it is null until the work begins.
         */
        Trying: {
            /** Done */
            done: number | null;
            /** Total */
            total: number;
            report: components["schemas"]["TrialReport"] | null;
        };
        /** Typed */
        Typed: {
            /**
             * Text
             * @example 7.5k
             */
            text: string;
        };
        /** UnknownCard */
        UnknownCard: {
            /**
             * Seat
             * @description Any seat that the token holds.
             */
            seat: number;
            /**
             * Version
             * @description That of the form which was filled in.
             */
            version: number;
            /**
             * Card
             * @example {
             *       "effects": [
             *         {
             *           "amount": 30,
             *           "do": "collect"
             *         }
             *       ]
             *     }
             */
            card: {
                [key: string]: unknown;
            };
        };
        /**
         * Update
         * @description A message of the socket: the state, with the lines of chat that are new to it.
         */
        Update: {
            /** Version */
            version: number;
            /** Started */
            started: boolean;
            /** Actor */
            actor: number | null;
            /** Over */
            over: boolean;
            /** Winners */
            winners: number[];
            /** Question */
            question: string;
            /** Rents */
            rents: {
                [key: string]: number;
            };
            /** Rent Notes */
            rent_notes: {
                [key: string]: string;
            };
            bank: components["schemas"]["Bank"] | null;
            deal: components["schemas"]["Deal"] | null;
            ending: components["schemas"]["Ending"] | null;
            banker: components["schemas"]["Banker"] | null;
            /** Id */
            id: string;
            /** Revision */
            revision: number;
            /** Legal */
            legal: string[];
            view: components["schemas"]["View"] | null;
            /** Seats */
            seats: components["schemas"]["SeatState"][];
            /** Mine */
            mine: {
                [key: string]: components["schemas"]["Options"];
            };
            /** Moves */
            moves: components["schemas"]["Move"][];
            /** Host */
            host: boolean;
            /** Online */
            online: boolean;
            /** Hints */
            hints: boolean;
            /** Pace */
            pace: number;
            /** Paused */
            paused: boolean;
            /** Pause Asked */
            pause_asked: number[];
            /** Clock */
            clock: number | null;
            /** Over Days */
            over_days: boolean;
            /** Turn Days */
            turn_days: number | null;
            /** Waiting For */
            waiting_for: number[];
            /** Hold Left */
            hold_left: {
                [key: string]: number | null;
            };
            /** Moved */
            moved: components["schemas"]["Moved"][];
            /** Cut Short */
            cut_short: string | null;
            /** Holds */
            holds: components["schemas"]["Hold-Output"][];
            awaited: components["schemas"]["Awaited"] | null;
            dice: components["schemas"]["Dice"] | null;
            /** Rematch */
            rematch: string | null;
            /** Practice */
            practice: boolean;
            /** May Go Back */
            may_go_back: boolean;
            /**
             * Type
             * @constant
             */
            type: "state";
            /** Chat */
            chat: components["schemas"]["Line"][];
        };
        /**
         * View
         * @description What `view.to_dict()` gives, which `docs/python.md` describes in full.
         */
        View: {
            /** Turn */
            turn: number;
            /** Players */
            players: components["schemas"]["Player"][];
            decision: components["schemas"]["Decision"] | null;
            /** Buildings */
            buildings?: {
                [key: string]: number;
            };
            /** Mortgaged */
            mortgaged?: number[];
            /** Fortune */
            fortune?: {
                [key: string]: number;
            };
            /** Chips */
            chips?: number;
            /** Rules */
            rules?: {
                [key: string]: number | boolean;
            };
            /** Pot */
            pot?: number;
            /** Round */
            round?: number;
            /** Net Worth */
            net_worth?: number[];
        };
        /** WithBox */
        WithBox: {
            /**
             * Box
             * @description The whole of an edition file, as JSON.
             */
            box: {
                [key: string]: unknown;
            };
        };
        /** WrittenFile */
        WrittenFile: {
            /** Name */
            name: string;
            /** Text */
            text: string;
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export type operations = Record<string, never>;
