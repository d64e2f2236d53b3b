package dev.tickwire.examples.launcher;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Stack;
import picocli.CommandLine.IParameterPreprocessor;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/**
 * Reads {@code TICKWIRE_ADMIN_TOKEN} as {@code --admin-token}, unless that flag is given. They are added as arguments,
 * since picocli would show a default in its help, and would invert a switch whose default is true.
 */
record EnvironmentFlags(Map<String, String> environment) implements IParameterPreprocessor {
    @Override
    public boolean preprocess(Stack<String> args, CommandSpec command, ArgSpec unused, Map<String, Object> info) {
        for (OptionSpec option : command.options()) {
            String flag = option.longestName();
            String variable = "TICKWIRE_" + flag.substring(2).replace('-', '_').toUpperCase(Locale.ROOT);
            String value = environment.getOrDefault(variable, "").strip();
            boolean given = args.stream().anyMatch(arg -> arg.equals(flag) || arg.startsWith(flag + "="));
            if (!given && !value.isEmpty() && !option.usageHelp()) {
                List<String> values = option.isMultiValue() ? List.of(value.split("[\\s,]+")) : List.of(value);
                // The stack's top is the first argument.
                values.forEach(each -> args.add(0, flag + "=" + each));
            }
        }
        return false;
    }
}
