package dev.tickwire.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SkinFileTest {
    private final PanelManager panels = new PanelManager();

    private static final class FromFile extends BasePanel {
        private final String path;

        FromFile(String path) {
            super(Layer.PANEL);
            this.path = path;
        }

        @Override
        protected String skinPath() {
            return path;
        }
    }

    @Test
    void aSkinIsLoadedFromItsPath() {
        FromFile login = panels.open(new FromFile("login.json"));
        login.find("go").onAction(login::close);

        assertThat(login.find("title").text()).isEqualTo("登录");
        assertThat(login.find("name").look().maxLength()).isEqualTo(16);
        assertThat(login.skin().look().width()).isEqualTo(420);
        assertThat(panels.confirm()).isTrue();
        assertThat(login.isOpen()).isFalse();
    }

    @Test
    void aByteOrderMarkIsIgnored() {
        assertThat(panels.open(new FromFile("notepad-saved.json")).find("title").text())
                .isEqualTo("登录");
    }

    @ParameterizedTest
    @CsvSource({
        "missing.json,no such resource",
        "unknown-key.json,colour\" at line 1",
        "unknown-kind.json,slider",
        "fraction.json,whole number at line 3",
        "negative.json,-1 is negative at line 2",
        "yes.json,line 3",
        "ansi.json,save it as UTF-8"
    })
    void aBadSkinNamesItsFileAndFaultAndLeavesNoPanel(String path, String fault) {
        assertThatThrownBy(() -> panels.open(new FromFile(path))).hasMessageContainingAll(path, fault);
        assertThat(panels.isOpen(FromFile.class)).isFalse();
        assertThat(panels.sheets()).isEmpty();
    }
}
