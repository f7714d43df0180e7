package cordon.app.board;

import cordon.analysis.Appraisal;
import cordon.analysis.HeatMap;
import cordon.analysis.RatedMove;
import cordon.app.Phrases;
import cordon.game.Board;
import cordon.game.Graph;
import cordon.game.Grid;
import cordon.game.Move;
import cordon.game.Side;
import cordon.game.Study;
import cordon.game.Zone;
import cordon.text.Message;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Says in words what the picture shows, for a screen reader. */
public final class Narrator {
    private Narrator() {}

    /** The arena and where the pieces stand. */
    public static Message board(Study study) {
        Board board = study.board();
        Message arena = board.arena() instanceof Grid grid
                ? Message.of(
                        "narrate.grid",
                        grid.rows(),
                        grid.columns(),
                        grid.walls().count())
                : Phrases.size(board.arena());
        return and(arena, board.finished() ? Phrases.position(board, study.position()) : Phrases.missing(board));
    }

    /** What stands on a cell, and what the overlay says of it. */
    public static Message cell(Session session, int cell) {
        Board board = session.desk().board();
        Message report = Message.of("narrate.cell", board.arena().name(cell), content(session, cell));
        if (session.hand().selected() == cell) {
            report = and(report, Message.of("narrate.selected"));
        }
        for (Side side : Side.values()) {
            if (session.game().role(side).goal().has(cell)) {
                report = and(report, Message.of("narrate.goal", board.preset().player(side)));
            }
            if (board.arena().zones().of(Zone.forbidden(side)).has(cell)) {
                report = and(
                        report, Message.of("narrate.forbidden", board.preset().player(side)));
            }
        }
        if (board.arena() instanceof Graph graph) {
            List<Integer> ends = new ArrayList<>();
            for (Graph.Edge edge : graph.edges()) {
                if (edge.from() == cell || (edge.to() == cell && edge.way() != Graph.Way.ONE_WAY)) {
                    ends.add(edge.from() + edge.to() - cell);
                }
            }
            report = ends.isEmpty() ? report : and(report, Message.of("narrate.edges", Phrases.cells(graph, ends)));
        }
        for (Message note : overlay(session, board, cell)) {
            report = and(report, note);
        }
        return report;
    }

    private static Message content(Session session, int cell) {
        for (Side side : Side.values()) {
            if (session.desk().study().position().pieces(side).contains(cell)) {
                return session.desk().board().preset().piece(side);
            }
        }
        return Message.of(session.desk().board().arena().isWall(cell) ? "narrate.wall" : "narrate.empty");
    }

    private static List<Message> overlay(Session session, Board board, int cell) {
        List<Message> notes = new ArrayList<>();
        HeatMap map = session.insight().map();
        for (HeatMap.Spot spot : map == null ? List.<HeatMap.Spot>of() : map.spots()) {
            if (spot.cell() == cell) {
                notes.add(Message.of("narrate.heat", Phrases.verdict(board, spot.value())));
            }
        }
        for (WhatIf.Outcome outcome : session.whatIf().outcomes()) {
            if (outcome.cell() == cell) {
                notes.add(Message.of("narrate.toggled", Phrases.verdict(board, outcome.value())));
            }
        }
        if (session.shows(Design.SEARCH) && session.search().quest().locked().has(cell)) {
            notes.add(Message.of("narrate.locked"));
        }
        Appraisal appraisal = session.appraisal();
        Set<Move.Step> told = new HashSet<>();
        for (RatedMove option : appraisal == null || !notes.isEmpty() ? List.<RatedMove>of() : appraisal.options()) {
            for (Move.Step step : session.moveHand().offered(option.move())) {
                if (step.to() == cell && told.add(step)) {
                    notes.add(Message.of(
                            "narrate.move", board.arena().name(step.from()), Phrases.verdict(board, option.value())));
                }
            }
        }
        return notes;
    }

    private static Message and(Message first, Message second) {
        return Message.of("narrate.and", first, second);
    }
}
