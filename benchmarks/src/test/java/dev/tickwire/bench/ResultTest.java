package dev.tickwire.bench;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import dev.tickwire.bench.load.Tally;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.DoubleStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.xml.sax.InputSource;

class ResultTest {
    private static final Measure COST = new Measure("work", "a < b", "us", false, "a load");
    private static final Sample SKIPPED = Sample.none(Status.SKIPPED, new IOException("no node"));

    private final StringWriter output = new StringWriter();

    @Test
    void theRatioIsTheMedianOfEachRoundsOwn() {
        Result result = Result.of(COST, "netty", samples(10, 20, 5), samples(30, 20, 10));

        assertThat(result.ratios()).containsExactly(3.0, 1.0, 2.0);
        assertThat(Table.of(List.of(result))).contains("2.00x (1.00 to 3.00)");
    }

    @Test
    void theRatioIsAboveOneWhereMoreIsBetterAndTickwireHasMore() {
        Measure players = new Measure("capacity", "", "players", true, "");

        assertThat(Result.of(players, "netty", samples(300), samples(100)).ratio())
                .isEqualTo(3);
    }

    @Test
    void aSkippedPeerKeepsItsRowAndItsReason() {
        Result result = Result.of(COST, "colyseus", samples(10), List.of(SKIPPED));

        assertThat(result.ratio()).isNull();
        assertThat(Table.of(List.of(result))).contains("skipped: no node");
    }

    @Test
    void aReadingSaysWhetherTheLoadWasHeld() {
        Tally held = new Tally(1, 1000, 1000, 0, 1, 2);

        assertThat(new Reading(held, 0.5, 0.5, 0, 0).status()).isEqualTo(Status.OK);
        assertThat(new Reading(held, 0.5, 0.5, 0, 1).status()).isEqualTo(Status.FAILED);
        assertThat(new Reading(held, 0.5, 0.5, 0, -1).status()).isEqualTo(Status.FAILED);
        assertThat(new Reading(held, 0.5, 0.5, 0.2, 0).status()).isEqualTo(Status.COMPILING);
        assertThat(new Reading(held, 0.99, 0.5, 0, 0).status()).isEqualTo(Status.SATURATED);
        assertThat(new Reading(held, 0.5, 0.99, 0, 0).status()).isEqualTo(Status.GENERATOR_BOUND);
        assertThat(new Reading(new Tally(1, 900, 1000, 0, 1, 2), 0.5, 0.5, 0, 0).status())
                .isEqualTo(Status.SATURATED);
    }

    @Test
    void savedResultsBecomeAChart(@TempDir Path folder) throws Exception {
        List<Result> results = List.of(
                Result.of(COST, "netty", samples(10, 10), samples(4, 6)),
                Result.of(COST, "colyseus", samples(10), List.of(SKIPPED)));
        Path saved = Files.writeString(folder.resolve("results.json"), new Gson().toJson(results));

        assertThat(play("--chart", saved.toString())).isZero();

        var svg = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new InputSource(new StringReader(output.toString())));
        assertThat(svg.getDocumentElement().getTextContent()).contains("work, a < b", "0.50x", "skipped");
    }

    @Test
    void unknownNamesAreBadUsage() {
        assertThat(play("lockstop")).isEqualTo(2);
        assertThat(play("--peers", "netty,mina")).isEqualTo(2);
        assertThat(output.toString()).contains("No workload is called lockstop", "No peer is called mina");
    }

    private int play(String... arguments) {
        PrintWriter writer = new PrintWriter(output);
        return new Main().command().setOut(writer).setErr(writer).execute(arguments);
    }

    private static List<Sample> samples(double... values) {
        return DoubleStream.of(values).mapToObj(Sample::of).toList();
    }
}
