package cordon.work;

import cordon.format.GraphInput;
import cordon.text.Message;
import cordon.text.Refusal;
import cordon.token.TokenGame;
import cordon.work.wire.Codec;
import cordon.work.wire.FormatCodecs;
import cordon.work.wire.In;
import cordon.work.wire.Out;
import cordon.work.wire.TextCodecs;
import java.util.List;

/**
 * Reads a judge's input for a token game that is to be drawn.
 *
 * @param current the game to assume if the text does not show which it is
 */
public record TokenPasteJob(String text, TokenGame.Payoff current) implements Job<TokenPasteJob.Pasted> {
    public record Pasted(TokenGame game, List<Message> notes) {}

    static TokenPasteJob read(In in) {
        return new TokenPasteJob(in.text(), in.choice(TokenGame.Payoff.values()));
    }

    @Override
    public void write(Out out) {
        out.text(text).choice(current);
    }

    @Override
    public JobKind kind() {
        return JobKind.TOKEN_PASTE;
    }

    @Override
    public Codec<Pasted> result() {
        return new Codec<>(
                (pasted, out) -> out.put(FormatCodecs.TOKEN, pasted.game).list(TextCodecs.MESSAGE, pasted.notes),
                in -> new Pasted(in.get(FormatCodecs.TOKEN), in.list(TextCodecs.MESSAGE)));
    }

    @Override
    public Pasted run(Engine engine) {
        GraphInput input = GraphInput.readToken(text, current);
        TokenGame game = input.token();
        if (game == null || !game.drawable()) {
            throw new Refusal(Message.of("token.tooLarge", TokenGame.DRAWN_VERTICES, TokenGame.DRAWN_EDGES));
        }
        return new Pasted(game, input.notes());
    }
}
