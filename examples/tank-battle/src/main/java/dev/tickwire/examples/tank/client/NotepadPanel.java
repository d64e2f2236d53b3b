package dev.tickwire.examples.tank.client;

import dev.tickwire.examples.common.panels.Palette;
import dev.tickwire.examples.tank.protocol.MsgGetText;
import dev.tickwire.examples.tank.protocol.MsgSaveText;
import dev.tickwire.ui.BasePanel;
import dev.tickwire.ui.Layer;
import org.jspecify.annotations.Nullable;

/** A text that the server keeps for the player. */
final class NotepadPanel extends BasePanel {
    private final GameMain game;
    private @Nullable String saved;
    private boolean warned;

    NotepadPanel(GameMain game) {
        super(Layer.PANEL);
        this.game = game;
    }

    @Override
    protected String skinPath() {
        return "notepad.json";
    }

    @Override
    protected boolean isModal() {
        return true;
    }

    @Override
    protected void onShow() {
        find("save").onAction(this::save);
        find("close").onAction(this::onBack);
        // Both stay disabled unless the note arrives, so that an empty page never replaces it.
        await(game.net.request(MsgGetText.getDefaultInstance(), MsgGetText.class), game.orTip(note -> {
            saved = note.getText();
            find("text").setText(note.getText()).setEnabled(true).focus();
            find("save").setEnabled(true);
        }));
    }

    @Override
    protected boolean onBack() {
        if (warned || saved == null || saved.equals(find("text").text())) {
            close();
        } else {
            warned = true;
            find("status").setText("Not saved. Close again to discard.").setColor(Palette.GOLD);
        }
        return true;
    }

    private void save() {
        MsgSaveText note = MsgSaveText.newBuilder().setText(find("text").text()).build();
        await(skin(), game.net.request(note, MsgSaveText.class), game.orTip(done -> close()));
    }
}
