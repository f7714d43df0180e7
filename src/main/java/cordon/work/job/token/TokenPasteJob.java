package cordon.work.job.token;

import static cordon.work.wire.Codecs.INT;
import static cordon.work.wire.Codecs.INTS;
import static cordon.work.wire.Codecs.TEXT;
import static cordon.work.wire.Codecs.choice;
import static cordon.work.wire.TextCodecs.MESSAGES;

import cordon.format.graph.TokenReader;
import cordon.format.scan.Notes;
import cordon.text.Message;
import cordon.text.Refusal;
import cordon.token.TokenGame;
import cordon.work.Engine;
import cordon.work.Job;
import cordon.work.JobType;
import cordon.work.wire.Codec;
import cordon.work.wire.Records;
import java.util.List;

/**
 * Reads a judge's input for a token game that is to be drawn.
 *
 * @param current the game to assume if the text does not show which it is
 */
public record TokenPasteJob(String text, TokenGame.Payoff current) implements Job<TokenPasteJob.Pasted> {
    public record Pasted(TokenGame game, List<Message> notes) {}

    private static final Codec<TokenGame.Payoff> PAYOFF = choice(TokenGame.Payoff.values());

    private static final Codec<TokenGame> GAME = Records.of(
            TokenGame::new,
            PAYOFF.of(TokenGame::payoff),
            INT.of(TokenGame::vertices),
            INTS.of(TokenGame::edges),
            INT.of(TokenGame::start));

    public static final JobType<TokenPasteJob, Pasted> TYPE = new JobType<>(
            "token paste",
            Records.of(TokenPasteJob::new, TEXT.of(TokenPasteJob::text), PAYOFF.of(TokenPasteJob::current)),
            Records.of(Pasted::new, GAME.of(Pasted::game), MESSAGES.of(Pasted::notes)));

    @Override
    public JobType<TokenPasteJob, Pasted> type() {
        return TYPE;
    }

    @Override
    public Pasted run(Engine engine) {
        TokenGame.Payoff recognised = TokenReader.recognise(text);
        Notes notes = new Notes();
        TokenGame game = TokenReader.read(text, recognised == null ? current : recognised, notes);
        if (!game.drawable()) {
            throw new Refusal(Message.of("token.tooLarge", TokenGame.DRAWN_VERTICES, TokenGame.DRAWN_EDGES));
        }
        return new Pasted(game, notes.list());
    }
}
