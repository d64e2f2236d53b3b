package dev.tickwire.ui.scene2d;

import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.InputEvent;
import com.badlogic.gdx.scenes.scene2d.ui.List;
import com.badlogic.gdx.scenes.scene2d.ui.ScrollPane;
import com.badlogic.gdx.scenes.scene2d.ui.Skin;
import com.badlogic.gdx.scenes.scene2d.utils.ChangeListener;
import com.badlogic.gdx.scenes.scene2d.utils.ClickListener;
import dev.tickwire.ui.Control;
import java.util.stream.IntStream;

/** The actor of a list control. Its items carry their index, because Scene2D takes equal items for the same row. */
final class RowList extends List<RowList.Row> {
    record Row(int index, String text) {
        @Override
        public String toString() {
            return text;
        }
    }

    private final Control control;
    private int scrolledTo = -1;

    RowList(Control control, Skin theme) {
        super(theme, control.look().style());
        this.control = control;
        getSelection().setRequired(false);
        addListener(new ChangeListener() {
            @Override
            public void changed(ChangeEvent event, Actor actor) {
                if (control.isReachable()
                        && getSelectedIndex() < control.items().size()) {
                    control.setSelected(getSelectedIndex());
                } else {
                    event.cancel();
                }
            }
        });
        addListener(new ClickListener() {
            @Override
            public void clicked(InputEvent event, float x, float y) {
                if (getTapCount() == 2 && getItemIndexAt(y) >= 0) {
                    control.press();
                }
            }
        });
    }

    void refresh() {
        int selected = control.selected();
        // The arrow keys count as programmatic too, so these events are off only here.
        getSelection().setProgrammaticChangeEvents(false);
        getSelection().clear();
        setItems(IntStream.range(0, control.items().size())
                .mapToObj(index -> new Row(index, control.items().get(index)))
                .toArray(Row[]::new));
        setSelectedIndex(selected);
        getSelection().setProgrammaticChangeEvents(true);
    }

    /** Scrolls to a new selection. Only now is the list sure to have been laid out. */
    @Override
    public void draw(Batch batch, float parentAlpha) {
        int selected = getSelectedIndex();
        if (selected >= 0 && selected != scrolledTo && getParent() instanceof ScrollPane pane) {
            pane.scrollTo(0, getHeight() - selected * getItemHeight(), 0, getItemHeight());
        }
        scrolledTo = selected;
        super.draw(batch, parentAlpha);
    }
}
