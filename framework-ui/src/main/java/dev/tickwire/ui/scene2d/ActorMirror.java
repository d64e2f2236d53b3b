package dev.tickwire.ui.scene2d;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.InputEvent;
import com.badlogic.gdx.scenes.scene2d.Touchable;
import com.badlogic.gdx.scenes.scene2d.actions.Actions;
import com.badlogic.gdx.scenes.scene2d.ui.Cell;
import com.badlogic.gdx.scenes.scene2d.ui.Label;
import com.badlogic.gdx.scenes.scene2d.ui.ProgressBar;
import com.badlogic.gdx.scenes.scene2d.ui.ScrollPane;
import com.badlogic.gdx.scenes.scene2d.ui.Skin;
import com.badlogic.gdx.scenes.scene2d.ui.Stack;
import com.badlogic.gdx.scenes.scene2d.ui.Table;
import com.badlogic.gdx.scenes.scene2d.ui.TextArea;
import com.badlogic.gdx.scenes.scene2d.ui.TextButton;
import com.badlogic.gdx.scenes.scene2d.ui.TextField;
import com.badlogic.gdx.scenes.scene2d.ui.Widget;
import com.badlogic.gdx.scenes.scene2d.utils.ChangeListener;
import com.badlogic.gdx.scenes.scene2d.utils.ClickListener;
import com.badlogic.gdx.scenes.scene2d.utils.Disableable;
import com.badlogic.gdx.utils.Align;
import dev.tickwire.ui.Anchor;
import dev.tickwire.ui.Control;
import dev.tickwire.ui.Kind;
import dev.tickwire.ui.Look;
import dev.tickwire.ui.Mirror;
import java.util.List;

/** The Scene2D actor of one control. */
final class ActorMirror extends Mirror<ActorMirror> {
    /** What shows the control's state and takes the keyboard. */
    final Actor widget;
    /** What the parent lays out: the widget, or the scroll pane around it. */
    final Actor outer;

    private final Skin theme;

    ActorMirror(Control control, Skin theme) {
        super(control);
        this.theme = theme;
        Look look = control.look();
        widget = switch (control.kind()) {
            case COLUMN, ROW, STACK, SCROLL -> table(look, theme);
            case LABEL, PARAGRAPH, LOG -> label(control, theme);
            case BUTTON -> button(control, theme);
            case FIELD, PASSWORD -> typing(control, new TextField("", theme, look.style()));
            case AREA -> typing(control, new TextArea("", theme, look.style()));
            case LIST -> new RowList(control, theme);
            case PROGRESS ->
                new ProgressBar(0, 1, 0.001f, false, theme.get(look.style(), ProgressBar.ProgressBarStyle.class));
            case SPACE -> untouchable(new Widget());
            case CUSTOM -> look.newWidget(Actor.class);
        };
        outer = switch (control.kind()) {
            case SCROLL, LIST, LOG -> scrolling(widget, theme);
            default -> widget;
        };
    }

    @Override
    protected ActorMirror mirror(Control child) {
        return new ActorMirror(child, theme);
    }

    @Override
    protected void arrange(List<ActorMirror> children) {
        Table table = (Table) widget;
        table.clearChildren(false);
        if (control().kind() == Kind.STACK) {
            Stack stack = new Stack();
            children.forEach(child -> stack.add(child.anchored()));
            table.add(stack).grow();
            return;
        }
        for (ActorMirror child : children) {
            Look look = child.control().look();
            Cell<Actor> cell = child.addTo(table).space(control().look().gap());
            if (control().kind() == Kind.ROW) {
                boolean tall = child.control().kind().holdsControls() || child.outer != child.widget;
                cell.expand(look.grows(), true).fill(true, tall);
            } else {
                cell.expand(true, look.grows()).fill().row();
            }
        }
    }

    @Override
    protected void refresh() {
        Control control = control();
        control.color().ifPresent(rgb -> widget.setColor(new Color(rgb << 8 | 0xff)));
        if (widget instanceof Disableable disableable) {
            disableable.setDisabled(!control.isEnabled());
        }
        if (widget instanceof Label label) {
            label.setText(control.text());
        } else if (widget instanceof TextButton button) {
            button.setText(control.text());
        } else if (widget instanceof TextField field && !field.getText().equals(control.text())) {
            field.setText(control.text());
            field.setCursorPosition(control.text().length());
        } else if (widget instanceof ProgressBar bar) {
            bar.setValue(control.progress());
        } else if (widget instanceof RowList list) {
            list.refresh();
        }
        if (control.kind() == Kind.LOG && outer instanceof ScrollPane pane) {
            // The new text has its height only after it has been drawn, in the next frame.
            pane.clearActions();
            pane.addAction(Actions.sequence(Actions.delay(0), Actions.run(() -> pane.setScrollPercentY(1))));
        }
    }

    /** Returns a table, to be given a whole stack or window, that holds this actor at its anchor. */
    Table anchored() {
        Table table = new Table();
        addTo(table).expand().fill(control().look().grows());
        return table;
    }

    private Cell<Actor> addTo(Table table) {
        Look look = control().look();
        Cell<Actor> cell = table.add(outer).align(align(look.anchorOr(Anchor.CENTER)));
        if (look.width() > 0) {
            cell.width(look.width());
        } else if (look.grows() && control().kind() == Kind.LABEL) {
            cell.minWidth(0);
        }
        if (look.height() > 0) {
            cell.height(look.height());
        }
        return cell;
    }

    private static int align(Anchor anchor) {
        int align = anchor.across(Align.left, 0, Align.right) | anchor.down(Align.top, 0, Align.bottom);
        return align == 0 ? Align.center : align;
    }

    private static Table table(Look look, Skin theme) {
        Table table = new Table().top().left();
        if (!look.style().equals("default")) {
            table.setBackground(theme.getDrawable(look.style()));
        }
        return look.pad() > 0 ? table.pad(look.pad()) : table;
    }

    private static Label label(Control control, Skin theme) {
        Look look = control.look();
        Label label = new Label("", theme, look.style());
        label.setAlignment(align(look.anchorOr(control.kind() == Kind.LABEL ? Anchor.LEFT : Anchor.TOP_LEFT)));
        label.setWrap(control.kind() != Kind.LABEL);
        label.setEllipsis(control.kind() == Kind.LABEL && (look.grows() || look.width() > 0));
        return untouchable(label);
    }

    private static TextButton button(Control control, Skin theme) {
        TextButton button = new TextButton("", theme, control.look().style());
        button.addListener(new ClickListener() {
            @Override
            public void clicked(InputEvent event, float x, float y) {
                control.press();
            }
        });
        return button;
    }

    private static TextField typing(Control control, TextField field) {
        field.setMessageText(control.look().hint());
        field.setMaxLength(control.look().maxLength());
        field.setOnlyFontChars(false);
        field.setFocusTraversal(false);
        field.setPasswordMode(control.kind() == Kind.PASSWORD);
        field.addListener(new ChangeListener() {
            @Override
            public void changed(ChangeEvent event, Actor actor) {
                control.setText(field.getText());
            }
        });
        return field;
    }

    private static ScrollPane scrolling(Actor content, Skin theme) {
        ScrollPane pane = new ScrollPane(content, theme);
        pane.setScrollingDisabled(true, false);
        pane.setFadeScrollBars(false);
        pane.setFlickScroll(false);
        pane.addListener(new ClickListener() {
            @Override
            public void enter(InputEvent event, float x, float y, int pointer, Actor from) {
                event.getStage().setScrollFocus(pane);
            }
        });
        return pane;
    }

    private static <A extends Actor> A untouchable(A actor) {
        actor.setTouchable(Touchable.disabled);
        return actor;
    }
}
