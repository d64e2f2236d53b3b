package dev.tickwire.ui.swing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.ui.BasePanel;
import dev.tickwire.ui.Control;
import dev.tickwire.ui.Controls;
import dev.tickwire.ui.Layer;
import dev.tickwire.ui.PanelManager;
import java.awt.EventQueue;
import java.util.List;
import javax.swing.JList;
import javax.swing.JTextField;
import javax.swing.plaf.basic.BasicHTML;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ComponentMirrorTest {
    private static ComponentMirror shown(Control control) {
        new PanelManager().open(new BasePanel(Layer.PANEL) {
            @Override
            protected Control buildSkin() {
                return control;
            }
        });
        ComponentMirror mirror = new ComponentMirror(control, (style, component) -> {});
        mirror.sync();
        return mirror;
    }

    @Test
    void typingReachesTheControlUpToItsLimit() throws Exception {
        Control name = Controls.field("Name").maxLength(3).setText("小");
        JTextField field = (JTextField) shown(name).widget;
        field.setCaretPosition(1);
        EventQueue.invokeAndWait(() -> List.of("明", "a", "b").forEach(field::replaceSelection));

        assertThat(name.text()).isEqualTo("小明a");
    }

    @ParameterizedTest
    @CsvSource({"abc, abc", "abcd, abc", "ab😀, ab"})
    void aPasteIsCutToTheLimit(String pasted, String kept) throws Exception {
        Control name = Controls.field("Name").maxLength(3);
        JTextField field = (JTextField) shown(name).widget;
        EventQueue.invokeAndWait(() -> field.replaceSelection(pasted));

        assertThat(name.text()).isEqualTo(kept);
    }

    @Test
    void aPlayersTextIsNeverMarkup() {
        assertThat(shown(Controls.label("<html><b>hi")).widget.getClientProperty(BasicHTML.propertyKey))
                .isNull();
    }

    @Test
    void aSelectionTravelsBothWays() {
        Control rooms = Controls.list().setItems(List.of("a", "b", "c")).setSelected(1);
        JList<?> list = (JList<?>) shown(rooms).widget;
        assertThat(list.getSelectedValue()).isEqualTo("b");

        list.setSelectedIndex(2);
        assertThat(rooms.selected()).isEqualTo(2);
    }
}
