package dev.tickwire.ui.swing;

import dev.tickwire.ui.Anchor;
import dev.tickwire.ui.Control;
import dev.tickwire.ui.Controls;
import dev.tickwire.ui.Kind;
import dev.tickwire.ui.Look;
import dev.tickwire.ui.Mirror;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.function.BiConsumer;
import javax.swing.BorderFactory;
import javax.swing.DefaultListCellRenderer;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import javax.swing.JScrollPane;
import javax.swing.ListSelectionModel;
import javax.swing.SwingConstants;
import javax.swing.text.JTextComponent;

/** The Swing component of one control. */
final class ComponentMirror extends Mirror<ComponentMirror> {
    private static final int PROGRESS_STEPS = 1000;

    /** What shows the control's state and takes the keyboard. */
    final JComponent widget;
    /** What the parent lays out: a box of the control's size around the widget or its scroll pane. */
    private final JComponent outer;

    private final BiConsumer<String, JComponent> theme;
    private Runnable showItems = () -> {};
    private boolean refreshing;

    ComponentMirror(Control control, BiConsumer<String, JComponent> theme) {
        super(control);
        this.theme = theme;
        Look look = control.look();
        widget = switch (control.kind()) {
            case COLUMN, ROW, STACK, SCROLL, SPACE -> container();
            case LABEL -> label(look);
            case BUTTON -> button(control);
            case FIELD, PASSWORD, AREA, PARAGRAPH, LOG -> TextComponents.of(control, () -> refreshing);
            case LIST -> list(control);
            case PROGRESS -> new JProgressBar(0, PROGRESS_STEPS);
            case CUSTOM -> look.newWidget(JComponent.class);
        };
        if (look.pad() > 0) {
            widget.setBorder(BorderFactory.createEmptyBorder(look.pad(), look.pad(), look.pad(), look.pad()));
        }
        theme.accept(look.style(), widget);
        outer = new Sized(look);
        outer.add(
                switch (control.kind()) {
                    case SCROLL, LIST, LOG, AREA -> new JScrollPane(widget);
                    default -> widget;
                });
    }

    static JPanel container() {
        JPanel panel = new JPanel(new GridBagLayout());
        panel.setOpaque(false);
        return panel;
    }

    @Override
    protected ComponentMirror mirror(Control child) {
        return new ComponentMirror(child, theme);
    }

    @Override
    protected void arrange(List<ComponentMirror> children) {
        widget.removeAll();
        boolean row = control().kind() == Kind.ROW;
        for (int i = 0; i < children.size(); i++) {
            ComponentMirror child = children.get(i);
            if (control().kind() == Kind.STACK) {
                child.anchorIn(widget);
            } else {
                widget.add(
                        child.outer,
                        child.inLine(row, i, i == 0 ? 0 : control().look().gap()));
            }
        }
        if (control().kind() != Kind.STACK
                && children.stream().noneMatch(child -> child.control().look().grows())) {
            // Spare room would otherwise go round the children, not after them.
            ComponentMirror rest = mirror(Controls.space().grow());
            widget.add(rest.outer, rest.inLine(row, children.size(), 0));
        }
        widget.revalidate();
        widget.repaint();
    }

    @Override
    protected void refresh() {
        Control control = control();
        refreshing = true;
        widget.setEnabled(control.isEnabled());
        control.color().ifPresent(rgb -> widget.setForeground(new Color(rgb)));
        if (widget instanceof JLabel label) {
            label.setText(control.text());
        } else if (widget instanceof JButton button) {
            button.setText(control.text());
        } else if (widget instanceof JTextComponent text && !text.getText().equals(control.text())) {
            text.setText(control.text());
        } else if (widget instanceof JProgressBar bar) {
            bar.setValue(Math.round(control.progress() * PROGRESS_STEPS));
        }
        showItems.run();
        refreshing = false;
    }

    /** Puts this component over the others in a container, at its anchor. */
    void anchorIn(JComponent parent) {
        GridBagConstraints cell =
                cell(control().look().grows(), control().look().grows());
        cell.weightx = 1;
        cell.weighty = 1;
        parent.add(outer, cell, 0);
    }

    private GridBagConstraints inLine(boolean row, int index, int gap) {
        GridBagConstraints cell = cell(true, true);
        double along = control().look().grows() ? 1 : 0;
        cell.gridx = row ? index : 0;
        cell.gridy = row ? 0 : index;
        cell.weightx = row ? along : 1;
        cell.weighty = row ? 1 : along;
        cell.insets.set(row ? 0 : gap, row ? gap : 0, 0, 0);
        return cell;
    }

    private GridBagConstraints cell(boolean mayWiden, boolean mayHeighten) {
        Look look = control().look();
        Anchor anchor = look.anchorOr(Anchor.CENTER);
        boolean wide = mayWiden && look.width() == 0;
        boolean tall = mayHeighten && look.height() == 0;
        GridBagConstraints cell = new GridBagConstraints();
        cell.gridx = 0;
        cell.gridy = 0;
        cell.fill = wide
                ? (tall ? GridBagConstraints.BOTH : GridBagConstraints.HORIZONTAL)
                : (tall ? GridBagConstraints.VERTICAL : GridBagConstraints.NONE);
        cell.anchor = anchor.down(
                anchor.across(GridBagConstraints.NORTHWEST, GridBagConstraints.NORTH, GridBagConstraints.NORTHEAST),
                anchor.across(GridBagConstraints.WEST, GridBagConstraints.CENTER, GridBagConstraints.EAST),
                anchor.across(GridBagConstraints.SOUTHWEST, GridBagConstraints.SOUTH, GridBagConstraints.SOUTHEAST));
        return cell;
    }

    private static JLabel label(Look look) {
        JLabel label = plain(new JLabel());
        label.setHorizontalAlignment(
                look.anchorOr(Anchor.LEFT).across(SwingConstants.LEFT, SwingConstants.CENTER, SwingConstants.RIGHT));
        return label;
    }

    private static JButton button(Control control) {
        JButton button = plain(new JButton());
        button.addActionListener(event -> control.press());
        return button;
    }

    private JList<String> list(Control control) {
        JList<String> list = new JList<>();
        list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        list.setCellRenderer(plain(new DefaultListCellRenderer()));
        list.addListSelectionListener(event -> {
            if (!refreshing && list.getSelectedIndex() < control.items().size()) {
                control.setSelected(list.getSelectedIndex());
            }
        });
        list.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseClicked(MouseEvent event) {
                if (event.getClickCount() == 2 && control.selected() >= 0) {
                    control.press();
                }
            }
        });
        showItems = () -> {
            list.setListData(control.items().toArray(String[]::new));
            list.setSelectedIndex(control.selected());
        };
        return list;
    }

    /** Swing would render a player's text as markup, and fetch its images, if it began with an html tag. */
    private static <C extends JComponent> C plain(C component) {
        component.putClientProperty("html.disable", true);
        return component;
    }

    private static final class Sized extends JPanel {
        private final Look look;

        Sized(Look look) {
            super(new BorderLayout());
            this.look = look;
            setOpaque(false);
        }

        @Override
        public Dimension getPreferredSize() {
            return sized(super.getPreferredSize());
        }

        @Override
        public Dimension getMinimumSize() {
            return sized(super.getMinimumSize());
        }

        private Dimension sized(Dimension natural) {
            return new Dimension(
                    look.width() > 0 ? look.width() : natural.width,
                    look.height() > 0 ? look.height() : natural.height);
        }
    }
}
